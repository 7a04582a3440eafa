/** The pace of each night, and the numbers of the bat and the hunter. */
import { LEAVING, USUAL_PAUSES_AND_BITES, type Difficulty, type Tuning } from '../tuning';
import { seconds, type Speed } from '../units';
import type {
  Darkness,
  KingTuning,
  MercyTuning,
  NearMissTuning,
  PlaceTuning,
  TogetherTuning,
  WispTuning,
} from './marvels';
import type { PounceTuning } from './pounce';
import type { StuntTuning } from './stunts';

export const HUNTER = {
  /** From the start of play, and from being sent off by a pumpkin, until it howls. */
  waitTicks: seconds(18),
  sulkTicks: seconds(12),
  howlTicks: seconds(2),
  baffledTicks: seconds(10),
  flightTicks: seconds(1.5),
} as const;

export const BAT = { percentsEaten: [30, 70], speed: 420, visitTicks: seconds(11) } as const;

export interface NightsTuning extends Tuning {
  /** 0 on nights with no hunter. */
  hunterSpeed: Speed;
  batPoints: number;
  /** A night begins with no fewer. */
  leastLives: number;

  /** Each of these is `null` on a night without it. */
  wisps: WispTuning | null;
  places: PlaceTuning | null;
  darkness: Darkness | null;
  king: KingTuning | null;
  nearMiss: NearMissTuning | null;
  mercy: MercyTuning | null;
  together: TogetherTuning | null;

  /** Only the nights of Rooftops have these. */
  stunts?: StuntTuning;
  pounce?: PounceTuning;
}

const PLAIN = {
  leastLives: 0,
  wisps: null,
  places: null,
  darkness: null,
  king: null,
  nearMiss: null,
  mercy: null,
  together: null,
};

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
): NightsTuning {
  const stage = BY_STAGE.findLast(({ fromNight }) => night >= fromNight)!;
  const percent = BY_DIFFICULTY[difficulty];
  const tonight = (table: number[]): number => table[Math.min(night, table.length) - 1]!;
  const scaled = (value: number, by: number): number => Math.round((value * by) / 100);
  // The spreads come last: V8 gives a new shape to every object that begins with one and adds to it.
  return {
    heroSpeed: stage.hero,
    ghostSpeed: 2 * scaled(stage.ghost / 2, percent.ghostSpeed),
    hasteSpeed: HASTE_SPEED,
    hunterSpeed: hasHunter ? scaled(stage.hero, percent.hunter) : 0,
    waveTicks: stage.waves.map((wave, i) => scaled(seconds(wave), i % 2 ? 100 : percent.scatter)),
    frightTicks: scaled(seconds(tonight(FRIGHT_SECONDS)), percent.fright),
    sweetsPerRelease: scaled(stage.release, percent.release),
    batPoints: tonight(BAT_POINTS),
    leaving: LEAVING,
    ...USUAL_PAUSES_AND_BITES,
    ...PLAIN,
  };
}
