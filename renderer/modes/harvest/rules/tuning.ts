/** The numbers of Harvest. A saved night carries its own land and tuning, so it never changes. */
import type { GhostName } from '../../../rules/actors';
import {
  LEAVING,
  USUAL_GHOSTS,
  USUAL_PAUSES_AND_BITES,
  type Difficulty,
  type Leaving,
} from '../../../rules/tuning';
import { seconds, type Tenths, type Ticks } from '../../../rules/units';
import type { BuildingKind, GoalName, Goods, Scenery, Seam, Upgrade } from './kinds';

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
  /** Some lands are richer at the surface and some deep down, by up to this much noise. */
  lean: 6,
  /** A lode loses a grade for each `spread` of the squared distance from its middle. */
  lode: { fromCamp: 25, spread: 6 },
  barrenBelow: 67,
  noisePerGrade: 5,
  /** The first probe finds a little of each resource. For more, someone has to leave the camp. */
  starterGrade: 5,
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
    'water-deep': { first: goods(70, 0, 0, 10), rise: goods(30, 0, 0, 30) },
    'gas-deep': { first: goods(70, 0, 0, 10), rise: goods(30, 0, 0, 30) },
    'ore-deep': { first: goods(70, 0, 0, 10), rise: goods(30, 0, 0, 30) },
    planter: { first: goods(20, 0, 0, 2), rise: goods(2, 0, 0, 0) },
    lantern: { first: goods(20, 0, 0, 3), rise: goods(2, 0, 0, 0) },
  } satisfies Record<BuildingKind, { first: Goods; rise: Goods }>,
  refundPercent: 50,

  /**
   * A parcel first holds `perGrade` for each of its grades, 0 to 9, and gets one back every
   * `refillSeconds` (never, if 0). Each second an extractor does `baseWork`, and `workPerGrade` for each
   * grade, and `workPerUnit` brings one up. A good one `holds` about a minute's work, so that there is
   * always one to empty: the night's pace is set by carrying, and not by waiting for the ground.
   */
  seams: {
    'water-surface': { perGrade: 80, refillSeconds: 1, workPerUnit: 90, holds: 40 },
    'gas-surface': { perGrade: 80, refillSeconds: 2, workPerUnit: 90, holds: 40 },
    'ore-surface': { perGrade: 60, refillSeconds: 0, workPerUnit: 75, holds: 40 },
    'water-deep': { perGrade: 140, refillSeconds: 1, workPerUnit: 60, holds: 90 },
    'gas-deep': { perGrade: 140, refillSeconds: 2, workPerUnit: 65, holds: 90 },
    'ore-deep': { perGrade: 140, refillSeconds: 0, workPerUnit: 70, holds: 90 },
  } satisfies Record<Seam, object>,
  baseWork: 10,
  workPerGrade: 10,
  /** Each other extractor on the same seam within so many parcels makes the work this much longer. */
  crowding: { radius: 5, percent: 60 },

  /** Radii are in parcels. */
  probeRadius: 7,
  planter: { water: 10, growSeconds: 12 },
  lantern: { radius: 4, secondsPerGas: 15 },
  beacon: { lightRadius: 4, probeRadius: 6 },
  /** How near a hero must come to collect, to drive a ghost off or to light a beacon. */
  reach: 15 as Tenths,

  /** By how many are lit already. `deep` of each resource must have been collected from below. */
  beaconCosts: [
    { goods: goods(0, 10, 10, 10), deep: 0 },
    { goods: goods(0, 60, 60, 70), deep: 0 },
    { goods: goods(0, 300, 260, 330), deep: 0 },
    { goods: goods(0, 750, 600, 750), deep: 80 },
    { goods: goods(0, 1250, 950, 1200), deep: 400 },
  ],

  /** How much each goal asks for, and the sweets that it pays. */
  goals: {
    eat: { needs: 15, sweets: 0 },
    probe: { needs: 1, sweets: 15 },
    mine: { needs: 1, sweets: 15 },
    collect: { needs: 10, sweets: 15 },
    pump: { needs: 2, sweets: 20 },
    'first-beacon': { needs: 1, sweets: 80 },
    grow: { needs: 1, sweets: 30 },
    lantern: { needs: 1, sweets: 30 },
    travel: { needs: 1, sweets: 20 },
    courier: { needs: 1, sweets: 20 },
    upgrade: { needs: 1, sweets: 20 },
    repel: { needs: 1, sweets: 20 },
    'drive-off': { needs: 1, sweets: 30 },
    'dig-deep': { needs: 3, sweets: 60 },
    'all-beacons': { needs: 5, sweets: 0 },
  } as Record<GoalName, { needs: number; sweets: number } | null>,

  /** A second saved is worth more than a second spent eating, so that dawdling never pays. */
  points: { haunt: 300, beacon: 2000, secondLeft: 100, lifeLeft: 1000 },
  historySeconds: 10,
  /** Whether the history also has each rise of the stock and each beacon, and so every peak. */
  samplesChanges: true,
  dawnWarningSeconds: [300, 120, 60, 30, 10],
};

/** Prices are in sweets. */
const MARKET = {
  /** `percent` is what becomes of each number that the upgrade improves. */
  upgrades: {
    sieves: { price: 100, percent: 140 },
    drills: { price: 100, percent: 130 },
    baskets: { price: 100, percent: 250 },
    wings: { price: 70, percent: 200 },
    mirrors: { price: 100, percent: 150 },
    gourds: { price: 100, percent: 200 },
  } satisfies Record<Upgrade, object>,
  travel: { price: 20, range: 30 as Tenths },
  courier: {
    first: 50,
    rise: 20,
    most: 6,
    carries: 30,
    leastLoad: 20,
    tenthsASecond: 20,
    robbedWithin: 20 as Tenths,
    /** How long there is to bite a thief and get the load back. */
    ransomTicks: seconds(20),
  },
};

const RAIDS = {
  warningTicks: seconds(30),
  lastsTicks: seconds(35),
  /** How far from its target a rift opens, in parcels. */
  riftRadius: 9,
  /** A hero this near a rift as it opens keeps the raider down. */
  stampRange: 25 as Tenths,
  seizeRange: 15 as Tenths,
  /** From sitting down on an extractor to wrecking it. */
  wreckTicks: seconds(5),
  plunderPercent: 40,
  /** Each raider within so many parcels of a lantern's light burns that many more seconds of its gas. */
  draught: 6,
  draughtRadius: 3,
  throwRange: 50 as Tenths,
  bounty: { sweets: 100, points: 1000 },
};

const FINALE = {
  /** So many lie about at once, this many parcels from the beacon, and none falls near a hero. */
  embers: 2,
  emberRadius: 7,
  emberGap: 60 as Tenths,
  emberReach: 6 as Tenths,
  emberPercent: 6,
  smotherPercent: 5,
  waveTicks: seconds(10),
  warningTicks: seconds(3),
  fireworkTicks: seconds(6),
};

const GHOSTS = {
  cryptsAtDusk: 3,
  cryptsPerBeacon: 2,
  /** How near each kind notices a hero, and how far ahead of the hero it aims. Any other is as Grim is. */
  tempers: {
    grim: { sight: 65, lead: 0 },
    wail: { sight: 55, lead: 40 },
    hex: { sight: 50, lead: 20 },
    mumble: { sight: 35, lead: 0 },
  } as Partial<Record<GhostName, Temper>> & { grim: Temper },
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

/** In the raid after each of the first four beacons, and in each wave of the finale. */
const RAIDERS: Record<Difficulty, { raids: number[]; wave: number }> = {
  gentle: { raids: [1, 2, 3, 4], wave: 2 },
  normal: { raids: [2, 5, 7, 9], wave: 3 },
  nightmare: { raids: [3, 6, 9, 12], wave: 4 },
};

const minutes = (count: number): Ticks => seconds(60 * count);

const LEVELS: Record<Difficulty, Level> = {
  gentle: {
    lives: 6,
    livesPerBeacon: 2,
    nightTicks: minutes(28),
    ghostSpeed: 420,
    frightTicks: seconds(12),
    ghostsPerCrypt: 2,
    prowlPercent: 10,
    chaseTicks: seconds(5),
    hauntEveryTicks: seconds(80),
    mostHaunts: 2,
  },
  normal: {
    lives: 4,
    livesPerBeacon: 1,
    nightTicks: minutes(20),
    ghostSpeed: 580,
    frightTicks: seconds(9),
    ghostsPerCrypt: 3,
    prowlPercent: 20,
    chaseTicks: seconds(6),
    hauntEveryTicks: seconds(55),
    mostHaunts: 3,
  },
  nightmare: {
    lives: 4,
    livesPerBeacon: 1,
    nightTicks: minutes(19),
    ghostSpeed: 620,
    frightTicks: seconds(6),
    ghostsPerCrypt: 4,
    prowlPercent: 25,
    chaseTicks: seconds(8),
    hauntEveryTicks: seconds(40),
    mostHaunts: 5,
  },
};

interface Temper {
  sight: Tenths;
  lead: Tenths;
}

/** The rest of the core's tuning. There are no waves. */
const CORE = {
  heroSpeed: 750,
  sweetsPerRelease: 8,
  ghostKinds: USUAL_GHOSTS as readonly GhostName[],
  hasteSpeed: 0,
  waveTicks: [] as Ticks[],
  ...USUAL_PAUSES_AND_BITES,
  leaving: LEAVING as Leaving | null,
};

/** A night is played without whichever of these is `null`. */
interface Options {
  market: typeof MARKET | null;
  raids: (typeof RAIDS & { raiders: number[] }) | null;
  finale: (typeof FINALE & { raiders: number }) | null;
}

export type HarvestTuning = typeof CORE & typeof ECONOMY & typeof GHOSTS & Level & Options;

export function harvestTuning(difficulty: Difficulty): HarvestTuning {
  const { raids, wave } = RAIDERS[difficulty];
  const options: Options = {
    market: MARKET,
    raids: { ...RAIDS, raiders: raids },
    finale: { ...FINALE, raiders: wave },
  };
  return JSON.parse(
    JSON.stringify({ ...CORE, ...ECONOMY, ...GHOSTS, ...LEVELS[difficulty], ...options }),
  );
}
