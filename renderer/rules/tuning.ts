/** Every number that shapes the feel of the game. */
import { seconds, type Speed, type Tenths, type Ticks } from './units';

export const STARTING_LIVES = 3;
export const EXTRA_LIFE_SCORE = 10_000;

export const POINTS = {
  sweet: 10,
  pumpkin: 50,
  /** For each bite on one pumpkin; the last repeats. */
  bites: [200, 400, 800, 1600],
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
  ready: seconds(1.7),
  bite: seconds(0.45),
  death: seconds(2),
  cleared: seconds(2.4),
} as const;

/** When playing together: how long a caught hero is away, and how long safe after that. */
export const RETURN_TICKS = seconds(2);
export const SAFE_TICKS = seconds(3);

/** How long a heavy hero is safe after shrugging off a hit. */
export const SHRUG_TICKS = seconds(1.5);

export const HUNTER = {
  /** From the start of play, and from being sent off by a pumpkin, until it howls. */
  waitTicks: seconds(18),
  sulkTicks: seconds(12),
  howlTicks: seconds(2),
  baffledTicks: seconds(10),
  flightTicks: seconds(1.5),
} as const;

export const BAT = { percentsEaten: [30, 70], speed: 420, visitTicks: seconds(11) } as const;

/** The numbers that change with the night and the difficulty. */
export interface Tuning {
  heroSpeed: Speed;
  /** Even, so that half of it is exact. */
  ghostSpeed: Speed;
  /** Added to the first ghost's speed near the end. */
  hasteSpeed: Speed;
  /** 0 on nights with no hunter. */
  hunterSpeed: Speed;
  /** Scatter, chase, scatter… After the last, ghosts chase for good. */
  waveTicks: Ticks[];
  frightTicks: Ticks;
  /** Sweets eaten between one ghost leaving the crypt and the next. */
  sweetsPerRelease: number;
  batPoints: number;
}

export const DIFFICULTIES = ['gentle', 'normal', 'nightmare'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Percentages of the figures for each night; the hunter's is of the hero's speed. */
const BY_DIFFICULTY = {
  gentle: { ghostSpeed: 82, fright: 160, scatter: 100, release: 150, hunter: 50 },
  normal: { ghostSpeed: 100, fright: 100, scatter: 100, release: 100, hunter: 60 },
  nightmare: { ghostSpeed: 110, fright: 60, scatter: 50, release: 40, hunter: 68 },
} satisfies Record<Difficulty, object>;

const BY_STAGE = [
  { fromNight: 1, hero: 750, ghost: 700, release: 20, waves: [7, 20, 7, 20, 5, 20, 5] },
  { fromNight: 2, hero: 850, ghost: 800, release: 16, waves: [7, 20, 7, 20, 5] },
  { fromNight: 5, hero: 940, ghost: 890, release: 10, waves: [5, 20, 5, 20, 5] },
];

/** By night; the last entry holds from then on. Fright eases at nights 5 and 9, then shrinks. */
const FRIGHT_SECONDS = [6, 5, 4, 3, 5, 4, 3.5, 3, 4, 3, 2.5, 2.5, 2];
const BAT_POINTS = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000];
const HASTE_SPEED: Speed = 40;

export function tuningFor(
  night: number,
  difficulty: Difficulty,
  hasHunter = difficulty === 'nightmare',
): Tuning {
  const stage = BY_STAGE.findLast(({ fromNight }) => night >= fromNight)!;
  const percent = BY_DIFFICULTY[difficulty];
  const tonight = (table: number[]): number => table[Math.min(night, table.length) - 1]!;
  const scaled = (value: number, by: number): number => Math.round((value * by) / 100);
  return {
    heroSpeed: stage.hero,
    ghostSpeed: 2 * scaled(stage.ghost / 2, percent.ghostSpeed),
    hasteSpeed: HASTE_SPEED,
    hunterSpeed: hasHunter ? scaled(stage.hero, percent.hunter) : 0,
    waveTicks: stage.waves.map((wave, i) => scaled(seconds(wave), i % 2 ? 100 : percent.scatter)),
    frightTicks: scaled(seconds(tonight(FRIGHT_SECONDS)), percent.fright),
    sweetsPerRelease: scaled(stage.release, percent.release),
    batPoints: tonight(BAT_POINTS),
  };
}
