/** The four courses, the Daily's, and how a plan is made from one. */
import { THEMES, type Theme } from '../../art/themes';
import { shuffled } from '../../maze/generator/shuffled';
import { createRandom, pick } from '../../maze/random';
import { BELLS, type Twist } from '../../mechanics/bells/bells';
import { CORN } from '../../mechanics/corn/corn';
import { CURRENTS } from '../../mechanics/currents/currents';
import { DARKNESS, TELLTALE } from '../../mechanics/darkness/darkness';
import { DOORS } from '../../mechanics/doors/doors';
import { GETTING_UP } from '../../mechanics/getting-up/getting-up';
import { GRAVES } from '../../mechanics/graves/graves';
import { framed, HOUR_SIZE, isBottom, QUARTERS } from '../../mechanics/quarters/frame';
import { REGROWING } from '../../mechanics/quarters/quarters';
import { WISPS } from '../../mechanics/wisps/wisps';
import type { NightsPlan } from '../../rules/mechanic';
import type { Difficulty } from '../../rules/tuning';
import { percentOf, seconds, type Tenths } from '../../rules/units';
import { ghostSpeedAt, tuningFor } from '../pace';
import { BRISK, kindnessesOn, listing } from '../plans';
import { grow, INNER_PIECES, OUTER_PIECES, type InnerPiece, type OuterPiece } from './pieces';

export interface HourCourse {
  name: string;
  theme: Theme;
  /** On Normal, at the lowest tempo. `ghost` is a percentage of the hero's speed. */
  hero: number;
  ghost: number;
  firstGhosts: number;
  bells: Twist[];
  /** In turn. The lower quarters are half way round these lists from the upper ones. */
  outer: OuterPiece[];
  inner: InnerPiece[];
}

export const COURSES = [
  {
    name: "The Sexton's Round",
    theme: 'graveyard-frost',
    hero: 1000,
    ghost: 68,
    firstGhosts: 2,
    bells: ['ghost', 'graves', 'ghost', 'corn'],
    outer: ['hook', 'cane', 'arch', 'turret'],
    inner: ['ladle', 'wave', 'swan', 'gable', 'vault', 'well'],
  },
  {
    name: 'Harvest Moon Reel',
    theme: 'patch-straw',
    hero: 1040,
    ghost: 66,
    firstGhosts: 3,
    bells: ['corn', 'ghost', 'doors', 'ghost'],
    outer: ['bolt', 'turret', 'crook', 'cane'],
    inner: ['wave', 'well', 'gable', 'ladle', 'shelves', 'swan'],
  },
  {
    name: 'The Drowned Waltz',
    theme: 'marsh-deep',
    hero: 1070,
    ghost: 63,
    firstGhosts: 3,
    bells: ['currents', 'ghost', 'graves', 'ghost'],
    outer: ['hairpin', 'ribs', 'snake', 'bolt'],
    inner: ['shelves', 'swan', 'gable', 'coil', 'cellar', 'vault'],
  },
  {
    name: 'Last Dance',
    theme: 'manor-wine',
    hero: 1080,
    ghost: 66,
    firstGhosts: 4,
    bells: ['doors', 'currents', 'ghost', 'darkness'],
    outer: ['stairs', 'turret', 'ribs', 'cane'],
    inner: ['coil', 'gable', 'cellar', 'well', 'chimney', 'shelves'],
  },
] as const satisfies HourCourse[];

const GROWTHS = 12;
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
    hero: 1060,
    ghost: 62,
    firstGhosts: 3,
    bells: [early, 'ghost', ...shuffled<Twist>(random, [late, 'ghost'])],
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
const FRIGHT = { ticks: seconds(2), perWisp: seconds(0.33) };
/** Scatter and chase, over and over. Scattered ghosts guard the corners that the lap runs through. */
const WAVE_SECONDS = Array.from({ length: 41 }, (_, wave) => (wave % 2 ? 7 : 10));
/** Closer than in Arcade, since lines are longer. */
const WISP_SPACING: Tenths = 5;

/** Saves are many, so it takes more to shake the screen. */
const BIG_SAVE = 20;

export function planOf(course: HourCourse, difficulty: Difficulty): NightsPlan {
  const { name, theme, hero, ghost, firstGhosts, bells, outer, inner } = course;
  const percent = BY_DIFFICULTY[difficulty];
  const growths = QUARTERS.map((quarter) =>
    Array.from({ length: GROWTHS }, (_, turn) => {
      const inTurn = <T>(pieces: T[]): T =>
        pieces[(turn + (isBottom(quarter) ? pieces.length / 2 : 0)) % pieces.length]!;
      const pumpkinIn = turn % 3 === Number(isBottom(quarter)) ? 'inner' : 'outer';
      return grow({ outer: inTurn(outer), inner: inTurn(inner), pumpkinIn }, quarter);
    }),
  );
  const tiles = framed(growths.map(([first]) => first!.tiles));
  const maze = { name, theme, ...HOUR_SIZE, tiles, heights: '0'.repeat(tiles.length) };
  return {
    maze,
    tuning: {
      ...tuningFor(1, difficulty),
      ...BRISK,
      heroSpeed: percentOf(hero, percent.hero),
      ghostSpeed: ghostSpeedAt(hero, ghost, percent.ghost),
      hasteSpeed: 0,
      waveTicks: WAVE_SECONDS.map(seconds),
      frightTicks: percentOf(FRIGHT.ticks, percent.fright),
      sweetsPerRelease: 10,
      biteFreezeTicks: 0,
      readyTicks: seconds(1.5),
    },
    mechanics: {
      ...listing(REGROWING, GETTING_UP, GRAVES, CORN, DOORS, CURRENTS, DARKNESS),
      ...DARKNESS.listed(TELLTALE),
      ...kindnessesOn(difficulty),
      ...WISPS.listed({
        spacing: WISP_SPACING,
        surgeFrom: BIG_SAVE,
        surgeTicks: 0,
        pourTicks: 3,
        frightPerWisp: FRIGHT.perWisp,
      }),
      ...BELLS.listed({ twists: [...bells], firstGhosts }),
      ...REGROWING.listed({ growths }),
    },
  };
}
