import { BAT_SHOWING } from '../bat/presentation';
import { CAPTIVES_SHOWING } from '../captives/presentation';
import { CORN_SHOWING } from '../corn/presentation';
import { COVER_SHOWING } from '../cover/presentation';
import { CURRENTS_SHOWING } from '../currents/presentation';
import { DARKNESS_SHOWING } from '../darkness/presentation';
import { DOORS_SHOWING } from '../doors/presentation';
import { DOWAGER_SHOWING } from '../dowager/presentation';
import { EEL_SHOWING } from '../eel/presentation';
import { ELDER_SHOWING } from '../elder/presentation';
import { GATE_SHOWING } from '../gate/presentation';
import { GLOOM_SHOWING } from '../gloom/presentation';
import { GRAVES_SHOWING } from '../graves/presentation';
import { GREED_SHOWING } from '../greed/presentation';
import { HOARDING_SHOWING } from '../hoarding/presentation';
import { HUNTER_SHOWING } from '../hunter/presentation';
import { KEEPER_SHOWING } from '../keeper/presentation';
import { KING_SHOWING } from '../king/presentation';
import { LATENESS_SHOWING } from '../lateness/presentation';
import { MERCY_SHOWING } from '../mercy/presentation';
import { MOTH_SHOWING } from '../moth/presentation';
import { NEAR_MISSES_SHOWING } from '../near-misses/presentation';
import { PASSAGES_SHOWING } from '../passages/presentation';
import { PROWL_SHOWING } from '../prowl/presentation';
import { RINGS_SHOWING } from '../rings/presentation';
import { RISEN_KING_SHOWING } from '../risen-king/presentation';
import { SCARECROW_SHOWING } from '../scarecrow/presentation';
import { SEXTON_SHOWING } from '../sexton/presentation';
import { SHRINES_SHOWING } from '../shrines/presentation';
import { SNIPPING_SHOWING } from '../snipping/presentation';
import { SNUFFING_SHOWING } from '../snuffing/presentation';
import { SPARE_PUMPKINS_SHOWING } from '../spare-pumpkins/presentation';
import { SPARE_WISPS_SHOWING } from '../spare-wisps/presentation';
import { STUNTS_SHOWING } from '../stunts/presentation';
import { SWEETS_SHOWING } from '../sweets/presentation';
import { TOGETHER_SHOWING } from '../together/presentation';
import { WISP_DASH_SHOWING } from '../wisp-dash/presentation';
import { SLEEPERS_SHOWING, WISPS_SHOWING } from '../wisps/presentation';
import type { Showing } from './showing';

/**
 * In the order that they are drawn within a layer, and listed in the help. A leading mechanic's is loaded
 * with its mode, which adds it to these.
 */
export const SHOWINGS: readonly Showing[] = [
  GRAVES_SHOWING,
  CORN_SHOWING,
  PASSAGES_SHOWING,
  CURRENTS_SHOWING,
  DOORS_SHOWING,
  DARKNESS_SHOWING,
  SWEETS_SHOWING,
  GATE_SHOWING,
  SHRINES_SHOWING,
  CAPTIVES_SHOWING,
  ELDER_SHOWING,
  GLOOM_SHOWING,
  TOGETHER_SHOWING,
  KING_SHOWING,
  KEEPER_SHOWING,
  SEXTON_SHOWING,
  SCARECROW_SHOWING,
  DOWAGER_SHOWING,
  EEL_SHOWING,
  MOTH_SHOWING,
  RISEN_KING_SHOWING,
  PROWL_SHOWING,
  COVER_SHOWING,
  SPARE_PUMPKINS_SHOWING,
  BAT_SHOWING,
  SLEEPERS_SHOWING,
  WISPS_SHOWING,
  RINGS_SHOWING,
  SPARE_WISPS_SHOWING,
  SNIPPING_SHOWING,
  SNUFFING_SHOWING,
  HOARDING_SHOWING,
  GREED_SHOWING,
  WISP_DASH_SHOWING,
  STUNTS_SHOWING,
  HUNTER_SHOWING,
  NEAR_MISSES_SHOWING,
  MERCY_SHOWING,
  LATENESS_SHOWING,
];
