/** The numbers of Harvest. A saved night carries its own land and tuning, so it never changes. */
import type { GhostName } from '../../../rules/targets';
import { USUAL_PAUSES_AND_BITES, type Difficulty } from '../../../rules/tuning';
import { seconds, type Tenths, type Ticks } from '../../../rules/units';
import type { BuildingKind, GoalName, Goods, Scenery, Seam } from './kinds';

/** What the generator makes. Lengths are in parcels. */
export const LAND = {
  side: 100,
  crypts: 11,
  /** How far apart the middles of two sceneries are, and of two patches of a seam. */
  regionSide: 14,
  patchSide: 7,
  /** Each scenery comes up as often as it is listed. Every crypt has a graveyard besides. */
  sceneries: ['hedges', 'hedges', 'hedges', 'hedges', 'clearing', 'pond', 'pond', 'marsh', 'marsh'],
  graveyardRadius: 8,
  campRadius: 6,
  /** As percentages of the side, before being turned and flipped. */
  beacons: [
    { x: 50, y: 8 },
    { x: 92, y: 36 },
    { x: 82, y: 90 },
    { x: 18, y: 90 },
    { x: 8, y: 36 },
  ],
  /** Percentages: of spare paths opened, of junctions built over, and of plots left as lawn or pool. */
  layouts: {
    hedges: { paths: 22, blocks: 9, lawns: 0, pools: 0 },
    clearing: { paths: 70, blocks: 0, lawns: 55, pools: 0 },
    pond: { paths: 35, blocks: 45, lawns: 0, pools: 0 },
    marsh: { paths: 75, blocks: 0, lawns: 0, pools: 85 },
    graveyard: { paths: 80, blocks: 4, lawns: 0, pools: 0 },
  },
  /** One junction in this many has a wild pumpkin. */
  junctionsPerPumpkin: 36,
  /** Added to a seam's noise, which runs to 100. What is over `barrenBelow` makes the grade. */
  richness: {
    water: { hedges: -8, clearing: 0, pond: 26, marsh: 14, graveyard: -14 },
    gas: { hedges: -14, clearing: -10, pond: -4, marsh: 26, graveyard: 16 },
    ore: { hedges: 12, clearing: 6, pond: -20, marsh: -24, graveyard: 8 },
  },
  barrenBelow: 67,
  noisePerGrade: 5,
  /** The first probe finds a little of each resource. For more, someone has to leave the camp. */
  starterGrade: 4,
  poorRadius: 10,
} as const satisfies Record<string, unknown> & { sceneries: readonly Scenery[] };

const goods = (sweets: number, water: number, gas: number, ore: number): Goods => ({
  sweets,
  water,
  gas,
  ore,
});

const ECONOMY = {
  /** Each one standing makes the next of its kind dearer by `rise`. */
  costs: {
    probe: { first: goods(15, 0, 0, 0), rise: goods(0, 0, 0, 0) },
    'water-surface': { first: goods(25, 0, 0, 5), rise: goods(25, 0, 0, 5) },
    'gas-surface': { first: goods(25, 0, 0, 5), rise: goods(25, 0, 0, 5) },
    'ore-surface': { first: goods(25, 0, 0, 0), rise: goods(25, 0, 0, 0) },
    'water-deep': { first: goods(90, 0, 0, 40), rise: goods(90, 0, 0, 30) },
    'gas-deep': { first: goods(90, 0, 0, 40), rise: goods(90, 0, 0, 30) },
    'ore-deep': { first: goods(90, 0, 0, 40), rise: goods(90, 0, 0, 30) },
    planter: { first: goods(20, 0, 0, 5), rise: goods(5, 0, 0, 0) },
    lantern: { first: goods(20, 0, 0, 8), rise: goods(5, 0, 0, 0) },
  } satisfies Record<BuildingKind, { first: Goods; rise: Goods }>,
  refundPercent: 50,

  /**
   * A parcel first holds `perGrade` for each of its grades, 0 to 9, and gets one back every
   * `refillSeconds` (never, if 0). Each second an extractor does `baseWork` and one more for each
   * grade, and `workPerUnit` brings one up.
   */
  seams: {
    'water-surface': { perGrade: 5, refillSeconds: 5, workPerUnit: 36, holds: 40 },
    'gas-surface': { perGrade: 8, refillSeconds: 15, workPerUnit: 36, holds: 40 },
    'ore-surface': { perGrade: 12, refillSeconds: 0, workPerUnit: 28, holds: 40 },
    'water-deep': { perGrade: 12, refillSeconds: 3, workPerUnit: 19, holds: 90 },
    'gas-deep': { perGrade: 25, refillSeconds: 10, workPerUnit: 22, holds: 90 },
    'ore-deep': { perGrade: 40, refillSeconds: 0, workPerUnit: 17, holds: 90 },
  } satisfies Record<Seam, object>,
  baseWork: 4,

  /** Radii are in parcels. */
  probeRadius: 7,
  planter: { water: 6, growSeconds: 15 },
  lantern: { radius: 4, secondsPerGas: 12 },
  beacon: { lightRadius: 4, probeRadius: 6 },
  /** How near a hero must come to collect, to drive a ghost off or to light a beacon. */
  reach: 15 as Tenths,

  /** By how many are lit already. `deep` of each resource must have been collected from below. */
  beaconCosts: [
    { goods: goods(0, 10, 10, 10), deep: 0 },
    { goods: goods(0, 45, 35, 40), deep: 0 },
    { goods: goods(0, 100, 75, 85), deep: 0 },
    { goods: goods(0, 160, 120, 140), deep: 40 },
    { goods: goods(0, 240, 180, 210), deep: 140 },
  ],

  /** How much each goal asks for, and the sweets that it pays. */
  goals: {
    eat: { needs: 15, sweets: 0 },
    probe: { needs: 1, sweets: 15 },
    mine: { needs: 1, sweets: 15 },
    collect: { needs: 10, sweets: 15 },
    pump: { needs: 2, sweets: 20 },
    'first-beacon': { needs: 1, sweets: 40 },
    grow: { needs: 1, sweets: 30 },
    lantern: { needs: 1, sweets: 30 },
    'drive-off': { needs: 1, sweets: 30 },
    'dig-deep': { needs: 3, sweets: 60 },
    'all-beacons': { needs: 5, sweets: 0 },
  } satisfies Record<GoalName, object>,

  /** A second saved is worth more than a second spent eating, so that dawdling never pays. */
  points: { haunt: 300, beacon: 2000, secondLeft: 100, lifeLeft: 1000 },
  historySeconds: 10,
  /** Whether the history also has each rise of the stock and each beacon, and so every peak. */
  samplesChanges: true,
  dawnWarningSeconds: [300, 120, 60, 30, 10],
};

const GHOSTS = {
  cryptsAtDusk: 3,
  cryptsPerBeacon: 2,
  /** How near each kind notices a hero, and how far ahead of the hero it aims. */
  tempers: {
    grim: { sight: 65, lead: 0 },
    wail: { sight: 55, lead: 40 },
    hex: { sight: 50, lead: 20 },
    mumble: { sight: 35, lead: 0 },
  } satisfies Record<GhostName, { sight: Tenths; lead: Tenths }>,
  losesTrackAt: 90 as Tenths,
  /** After a chase a ghost takes no notice of heroes for this long. */
  sulkTicks: seconds(14),
  strollTicks: seconds(12),
  /** How far from its crypt a ghost strolls to, or from a hero if it is prowling; in parcels. */
  strollRadius: 18,
  /** A ghost sent to haunt gives up after this long. */
  questTicks: seconds(50),
  /** A pumpkin ends the haunts within this range; a hero coming back clears it of ghosts. */
  scareRange: 120 as Tenths,
};

interface Level {
  lives: number;
  livesPerBeacon: number;
  nightTicks: Ticks;
  ghostSpeed: number;
  frightTicks: Ticks;
  ghostsPerCrypt: number;
  /** The share of strolls that go towards a hero. */
  prowlPercent: number;
  chaseTicks: Ticks;
  /** Between one ghost being sent to haunt and the next, and how many may be at it at once. */
  hauntEveryTicks: Ticks;
  mostHaunts: number;
}

const minutes = (count: number): Ticks => seconds(60 * count);

const LEVELS: Record<Difficulty, Level> = {
  gentle: {
    lives: 7,
    livesPerBeacon: 3,
    nightTicks: minutes(32),
    ghostSpeed: 420,
    frightTicks: seconds(12),
    ghostsPerCrypt: 2,
    prowlPercent: 10,
    chaseTicks: seconds(5),
    hauntEveryTicks: seconds(80),
    mostHaunts: 2,
  },
  normal: {
    lives: 6,
    livesPerBeacon: 2,
    nightTicks: minutes(25),
    ghostSpeed: 530,
    frightTicks: seconds(9),
    ghostsPerCrypt: 3,
    prowlPercent: 15,
    chaseTicks: seconds(6),
    hauntEveryTicks: seconds(55),
    mostHaunts: 3,
  },
  nightmare: {
    lives: 4,
    livesPerBeacon: 1,
    nightTicks: minutes(22),
    ghostSpeed: 620,
    frightTicks: seconds(6),
    ghostsPerCrypt: 4,
    prowlPercent: 25,
    chaseTicks: seconds(8),
    hauntEveryTicks: seconds(40),
    mostHaunts: 5,
  },
};

/** The rest of the core's tuning. There are no waves. */
const CORE = {
  heroSpeed: 750,
  sweetsPerRelease: 8,
  hasteSpeed: 0,
  waveTicks: [] as Ticks[],
  ...USUAL_PAUSES_AND_BITES,
};

export type HarvestTuning = typeof CORE & typeof ECONOMY & typeof GHOSTS & Level;

export function harvestTuning(difficulty: Difficulty): HarvestTuning {
  return JSON.parse(JSON.stringify({ ...CORE, ...ECONOMY, ...GHOSTS, ...LEVELS[difficulty] }));
}
