import type { AnyMechanic } from '../rules/mechanic';
import { BAT } from './bat/bat';
import { BELLS } from './bells/bells';
import { HAND } from './cards/cards';
import { CORN } from './corn/corn';
import { COVER } from './cover/cover';
import { CURRENTS } from './currents/currents';
import { DARKNESS } from './darkness/darkness';
import { DOORS } from './doors/doors';
import { GATE } from './gate/gate';
import { GETTING_UP } from './getting-up/getting-up';
import { GRAVES } from './graves/graves';
import { GREED } from './greed/greed';
import { HUNTER } from './hunter/hunter';
import { KING } from './king/king';
import { LATENESS } from './lateness/lateness';
import { MERCY } from './mercy/mercy';
import { MIDNIGHT } from './midnight/midnight';
import { NEAR_MISSES } from './near-misses/near-misses';
import { PASSAGES } from './passages/passages';
import { PROWL } from './prowl/prowl';
import { REGROWING } from './quarters/quarters';
import { RINGS } from './rings/rings';
import { SPARE_LIVES } from './spare-lives/spare-lives';
import { SPARE_PUMPKINS } from './spare-pumpkins/spare-pumpkins';
import { STUNTS } from './stunts/stunts';
import { SWEETS } from './sweets/sweets';
import { TAG } from './tag/tag';
import { TEMPO } from './tempo/tempo';
import { TOGETHER } from './together/together';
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
  PROWL,
  DARKNESS,
  PASSAGES,
  DOORS,
  GRAVES,
  CORN,
  CURRENTS,
  STUNTS,
  LATENESS,
  HAND,
  GREED,
  WISP_DASH,
  RINGS,
  WISPS,
  TOGETHER,
  SWEETS,
  GATE,
  SPARE_PUMPKINS,
  BAT,
  NEAR_MISSES,
  TEMPO,
  MERCY,
  KING,
  BELLS,
  REGROWING,
  MIDNIGHT,
  TAG,
];
