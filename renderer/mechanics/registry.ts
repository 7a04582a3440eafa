import type { AnyMechanic } from '../rules/mechanic';
import { BAT } from './bat/bat';
import { BELLS } from './bells/bells';
import { CAPTIVES } from './captives/captives';
import { HAND } from './cards/cards';
import { CHRONICLE } from './chronicle/chronicle';
import { CORN } from './corn/corn';
import { COVER } from './cover/cover';
import { CROSSROADS } from './crossroads/crossroads';
import { CURRENTS } from './currents/currents';
import { DARKNESS } from './darkness/darkness';
import { DOORS } from './doors/doors';
import { DOWAGER } from './dowager/dowager';
import { EARNED_LIVES } from './earned-lives/earned-lives';
import { EEL } from './eel/eel';
import { ELDER } from './elder/elder';
import { GATE } from './gate/gate';
import { GETTING_UP } from './getting-up/getting-up';
import { GLOOM } from './gloom/gloom';
import { GRAVES } from './graves/graves';
import { GREED } from './greed/greed';
import { HOARDING } from './hoarding/hoarding';
import { HUNTER } from './hunter/hunter';
import { KEEPER } from './keeper/keeper';
import { KING } from './king/king';
import { LATENESS } from './lateness/lateness';
import { MERCY } from './mercy/mercy';
import { MIDNIGHT } from './midnight/midnight';
import { MOONLIGHT } from './moonlight/moonlight';
import { MOTH } from './moth/moth';
import { NEAR_MISSES } from './near-misses/near-misses';
import { PASSAGES } from './passages/passages';
import { PROWL } from './prowl/prowl';
import { PURSE } from './purse/purse';
import { REGROWING } from './quarters/quarters';
import { RINGS } from './rings/rings';
import { RISEN_KING } from './risen-king/risen-king';
import { SATED } from './sated/sated';
import { SCARECROW } from './scarecrow/scarecrow';
import { SEXTON } from './sexton/sexton';
import { SHRINES } from './shrines/shrines';
import { SNIPPING } from './snipping/snipping';
import { SNUFFING } from './snuffing/snuffing';
import { SPARE_LIVES } from './spare-lives/spare-lives';
import { SPARE_PUMPKINS } from './spare-pumpkins/spare-pumpkins';
import { SPARE_WISPS } from './spare-wisps/spare-wisps';
import { STUNTS } from './stunts/stunts';
import { SWEETS } from './sweets/sweets';
import { TAG } from './tag/tag';
import { TAKINGS } from './takings/takings';
import { TEMPO } from './tempo/tempo';
import { TOGETHER } from './together/together';
import { TURF } from './turf/turf';
import { WISP_DASH } from './wisp-dash/wisp-dash';
import { WISPS } from './wisps/wisps';

/**
 * In the order that they act at any one moment, each on what those before it have done. A new one may go
 * anywhere, but to swap two is to change how earlier replays play.
 */
export const MECHANICS: AnyMechanic[] = [
  SPARE_LIVES,
  HUNTER,
  GETTING_UP,
  COVER,
  SNIPPING,
  SNUFFING,
  HOARDING,
  PROWL,
  DARKNESS,
  PASSAGES,
  DOORS,
  GRAVES,
  CORN,
  CURRENTS,
  STUNTS,
  LATENESS,
  SATED,
  HAND,
  GREED,
  WISP_DASH,
  RINGS,
  WISPS,
  TOGETHER,
  SWEETS,
  GATE,
  SHRINES,
  CAPTIVES,
  ELDER,
  GLOOM,
  SPARE_PUMPKINS,
  SPARE_WISPS,
  BAT,
  NEAR_MISSES,
  TEMPO,
  MERCY,
  KING,
  KEEPER,
  SEXTON,
  SCARECROW,
  DOWAGER,
  EEL,
  MOTH,
  RISEN_KING,
  BELLS,
  MOONLIGHT,
  REGROWING,
  MIDNIGHT,
  TAKINGS,
  TURF,
  TAG,
  PURSE,
  EARNED_LIVES,
  CROSSROADS,
  CHRONICLE,
];
