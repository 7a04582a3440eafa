/** The four courses, the Daily's, and how a plan is made from one. */
import { THEMES, type Theme } from '../../art/themes';
import { shuffled } from '../../maze/generator/shuffled';
import { createRandom, pick } from '../../maze/random';
import { BELLS, type Twist } from '../../mechanics/bells/bells';
import { CORN } from '../../mechanics/corn/corn';
import { CURRENTS } from '../../mechanics/currents/currents';
import { DARKNESS } from '../../mechanics/darkness/darkness';
import { DOORS } from '../../mechanics/doors/doors';
import { GETTING_UP } from '../../mechanics/getting-up/getting-up';
import { GRAVES } from '../../mechanics/graves/graves';
import { GREED } from '../../mechanics/greed/greed';
import { MOONLIGHT } from '../../mechanics/moonlight/moonlight';
import { framed, QUARTERS, sizeRound, type Quarter } from '../../mechanics/quarters/frame';
import { REGROWING } from '../../mechanics/quarters/quarters';
import { RINGS } from '../../mechanics/rings/rings';
import { SPARE_PUMPKINS } from '../../mechanics/spare-pumpkins/spare-pumpkins';
import { TAKINGS } from '../../mechanics/takings/takings';
import { WISPS } from '../../mechanics/wisps/wisps';
import type { NightsPlan } from '../../rules/mechanic';
import type { Difficulty } from '../../rules/tuning';
import { percentOf, seconds } from '../../rules/units';
import { ghostSpeedAt, tuningFor } from '../pace';
import { BRISK, kindnessesOn, listing, withRings } from '../plans';
import {
  grow,
  INNER_PIECES,
  OUTER_PIECES,
  QUARTER,
  type InnerPiece,
  type OuterPiece,
} from './pieces';

export interface HourCourse {
  name: string;
  theme: Theme;
  /** On Normal, at the lowest tempo. `ghost` is a percentage of the hero's speed. */
  hero: number;
  ghost: number;
  firstGhosts: number;
  bells: Twist[];
  /** The quarters that the moon shines on, in turn. */
  moon: Quarter[];
  /** In turn. Each quarter begins one farther along these lists. */
  outer: OuterPiece[];
  inner: InnerPiece[];
}

/** By quarter, from the start: round the maze, in a figure of eight, and the long way about. */
const MOONS = {
  round: [2, 0, 1, 3],
  reel: [2, 1, 3, 0],
  waltz: [3, 1, 0, 2, 0, 1, 3, 2],
  dance: [2, 3, 0, 1, 2, 0, 3, 1],
} satisfies Record<string, Quarter[]>;

export const COURSES = [
  {
    name: "The Sexton's Round",
    theme: 'graveyard-frost',
    hero: 1000,
    ghost: 39,
    firstGhosts: 3,
    bells: ['graves', 'ghost', 'corn', 'doors'],
    moon: MOONS.round,
    outer: ['plots', 'chapel', 'stairs', 'turret'],
    inner: ['vault', 'gate', 'cellar', 'gable'],
  },
  {
    name: 'Harvest Moon Reel',
    theme: 'patch-straw',
    hero: 1010,
    ghost: 42,
    firstGhosts: 3,
    bells: ['corn', 'ghost', 'doors', 'ghost'],
    moon: MOONS.reel,
    outer: ['furrows', 'sheaves', 'plots', 'chapel'],
    inner: ['reeds', 'shelves', 'cellar', 'vault', 'gable', 'well'],
  },
  {
    name: 'The Drowned Waltz',
    theme: 'marsh-deep',
    hero: 1020,
    ghost: 38,
    firstGhosts: 2,
    bells: ['currents', 'ghost', 'graves', 'ghost'],
    moon: MOONS.waltz,
    outer: ['isles', 'stairs', 'turret', 'furrows'],
    inner: ['swan', 'reeds', 'well', 'gate', 'vault', 'gable'],
  },
  {
    name: 'Last Dance',
    theme: 'manor-wine',
    hero: 1030,
    ghost: 38,
    firstGhosts: 3,
    bells: ['doors', 'currents', 'ghost', 'darkness'],
    moon: MOONS.dance,
    outer: ['hall', 'gallery', 'turret', 'isles'],
    inner: ['coil', 'gable', 'shelves', 'swan', 'cellar', 'well'],
  },
] as const satisfies HourCourse[];

/** More than a quarter takes in any but the best of games. */
const GROWTHS = 8;
const DAILY_THEMES = THEMES.filter((theme) => theme.includes('-'));
const DAILY_PLACES: Twist[] = ['graves', 'corn', 'doors', 'currents', 'darkness'];

/** The pace and the ghosts are the same every day, so that a medal means the same. */
export function dailyCourse(seed: number): HourCourse {
  const random = createRandom(seed);
  const [first, second] = shuffled(random, DAILY_PLACES) as [Twist, Twist];
  // Four minutes of darkness would be most of the day's game.
  const [early, late] = first === 'darkness' ? [second, first] : [first, second];
  return {
    name: 'Daily',
    theme: pick(random, DAILY_THEMES),
    hero: 1010,
    ghost: 40,
    firstGhosts: 2,
    bells: [early, 'ghost', ...shuffled<Twist>(random, [late, 'ghost'])],
    moon: pick(random, Object.values(MOONS)),
    outer: shuffled(random, OUTER_PIECES),
    inner: shuffled(random, INNER_PIECES),
  };
}

/** Percentages of the figures for Normal. */
const BY_DIFFICULTY = {
  gentle: { hero: 88, ghost: 75, fright: 150 },
  normal: { hero: 100, ghost: 100, fright: 100 },
  nightmare: { hero: 105, ghost: 125, fright: 70 },
};

/** A pumpkin alone does little. It is the wisps saved in it that keep the ghosts off. */
const FRIGHT = { ticks: seconds(2), perWisp: seconds(0.07) };
/** Scatter and chase, over and over. */
const WAVE_SECONDS = Array.from({ length: 41 }, (_, wave) => (wave % 2 ? 12 : 4));
/** The tempo multiplies these three by up to ten, so they begin far below October's. */
const POINTS = { ring: 20, save: 4, bites: [50, 100, 200, 400] };

/** Saves are many, so it takes more to shake the screen. */
const BIG_SAVE = 30;

export function planOf(course: HourCourse, difficulty: Difficulty): NightsPlan {
  const { name, theme, hero, ghost, firstGhosts, bells, moon, outer, inner } = course;
  const percent = BY_DIFFICULTY[difficulty];
  const growths = QUARTERS.map((quarter) =>
    Array.from({ length: GROWTHS }, (_, turn) => {
      const inTurn = <T>(pieces: T[]): T => pieces[(turn + quarter) % pieces.length]!;
      // The first porch is by the cross, and so near the start.
      const porchIn = turn % 3 === 1 ? 'outer' : 'inner';
      return grow({ outer: inTurn(outer), inner: inTurn(inner), porchIn }, quarter);
    }),
  );
  const size = sizeRound(QUARTER);
  const tiles = framed(
    size,
    growths.map(([first]) => first!.tiles),
  );
  const plan = withRings({
    maze: { name, theme, ...size, tiles, heights: '0'.repeat(tiles.length) },
    tuning: {
      ...tuningFor(1, difficulty),
      ...BRISK,
      heroSpeed: percentOf(hero, percent.hero),
      ghostSpeed: ghostSpeedAt(hero, ghost, percent.ghost),
      hasteSpeed: 0,
      waveTicks: WAVE_SECONDS.map(seconds),
      frightTicks: percentOf(FRIGHT.ticks, percent.fright),
      sweetsPerRelease: 10,
      bitePoints: POINTS.bites,
      biteFreezeTicks: 0,
      readyTicks: seconds(1.5),
    },
    mechanics: {
      ...listing(MOONLIGHT, TAKINGS, GETTING_UP, GRAVES, CORN, DOORS, CURRENTS, DARKNESS),
      ...kindnessesOn(difficulty),
      ...BELLS.listed({ twists: [...bells], firstGhosts }),
      ...REGROWING.listed({ growths }),
      ...MOONLIGHT.listed({ order: [...moon] }),
      ...RINGS.listed({
        points: POINTS.ring,
        multiples: [1, 2, 6],
        rimPerSleeper: 6,
        mostLinks: 3,
        owedLinks: 6,
        surgeTicks: 0,
      }),
      // The ghosts begin slow, so they gain fast: or the best way would be never to save.
      ...GREED.listed({ beyond: 59, percentPerWisp: 15, mostPercent: 200 }),
      ...SPARE_PUMPKINS.listed({ most: 100, everyTicks: seconds(10) }),
    },
  });
  // Nothing stops the clock.
  return WISPS.tuned(plan, () => ({
    savePoints: POINTS.save,
    risesUpTo: 60,
    surgeFrom: BIG_SAVE,
    surgeTicks: 0,
    frightPerWisp: FRIGHT.perWisp,
  }));
}
