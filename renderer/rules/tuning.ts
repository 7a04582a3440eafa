/**
 * The core's numbers. The constants hold in every game ever recorded: to change one, move it into
 * `Tuning` and give earlier replays its old value by a migration.
 */
import type { GhostName } from './actors';
import { seconds, type Speed, type Tenths, type Ticks } from './units';

export const STARTING_LIVES = 3;
export const EXTRA_LIFE_SCORE = 10_000;

export const POINTS = {
  sweet: 10,
  pumpkin: 50,
  /** For a player whose ghost catches a hero. */
  catch: 1000,
} as const;

/** How long a tapped direction waits for an opening. */
export const TAP_MEMORY_TICKS = seconds(0.25);
/** How far past a centre a turn is still taken. */
export const LATE_TURN_STEPS = 3;
/** The side of every collision box. The art is 15 wide, so a near miss is a miss. */
export const BOX_SIZE: Tenths = 6;

export const AMBUSH_LEAD: Tenths = 40;
export const SHY_DISTANCE: Tenths = 80;
/** The first ghost hurries once this share of the sweets is left. */
export const HASTE_PERCENT_LEFT = 12;
/** With no sweet eaten for this long, the next ghost leaves the crypt anyway. */
export const IDLE_RELEASE_TICKS = seconds(4);
/** A ghost back home is harmless for this long, for mazes where home is out in the open. */
export const REVIVAL_TICKS = seconds(1);
export const FRIGHT_WARNING_TICKS = seconds(1.5);

export const FREEZE_TICKS = {
  death: seconds(2),
  cleared: seconds(2.4),
} as const;

/** When playing together: how long a caught hero is away, and how long safe after that. */
export const RETURN_TICKS = seconds(2);
export const SAFE_TICKS = seconds(3);

/** How long a heavy hero is safe after shrugging off a hit. */
export const SHRUG_TICKS = seconds(1.5);

/** The numbers that a night brings with it. Each of its mechanics has its own. */
export interface Tuning {
  heroSpeed: Speed;
  /** Even, so that half of it is exact. */
  ghostSpeed: Speed;
  /** By their starts, in reading order, and round again if there are more of those. */
  ghostKinds: readonly GhostName[];
  /** Added to the first ghost's speed near the end. */
  hasteSpeed: Speed;
  /** Scatter, chase, scatter… After the last, ghosts chase for good. */
  waveTicks: Ticks[];
  frightTicks: Ticks;
  /** Sweets eaten between one ghost leaving the crypt and the next. */
  sweetsPerRelease: number;
  /** For each bite on one pumpkin; the last repeats. */
  bitePoints: number[];
  /** With 0, play does not stop for a bite. */
  biteFreezeTicks: Ticks;
  /** The wait before play, at dusk and after each death. */
  readyTicks: Ticks;
  /** With `null`, a hero may leave at any moment, and a seat remembers nothing of it for long. */
  leaving: Leaving | null;
}

export interface Leaving {
  /** From one line-up to the next: how often a seat that is taken again gets safe seconds. */
  safeReturns: number;
}

export const LEAVING: Leaving = { safeReturns: 1 };

export const USUAL_GHOSTS = ['grim', 'wail', 'hex', 'mumble'] as const satisfies GhostName[];

export const USUAL_PAUSES_AND_BITES = {
  bitePoints: [200, 400, 800, 1600],
  biteFreezeTicks: seconds(0.45),
  readyTicks: seconds(1.7),
};

export const DIFFICULTIES = ['gentle', 'normal', 'nightmare'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
