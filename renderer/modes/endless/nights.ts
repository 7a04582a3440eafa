/** A run's nights, from its seed: where each is set, what is in it, and how fast it goes. */
import type { Theme } from '../../art/themes';
import { dressMaze } from '../../maze/generator/dress';
import { generateMaze } from '../../maze/generator/generate';
import type { PlaceRule } from '../../maze/generator/places';
import { shuffled } from '../../maze/generator/shuffled';
import type { Maze } from '../../maze/maze';
import { createRandom, pick, scramble, type Random } from '../../maze/random';
import { HAND } from '../../mechanics/cards/cards';
import { CARD_NAMES } from '../../mechanics/cards/deck';
import { DARKNESS, TELLTALE } from '../../mechanics/darkness/darkness';
import { KING } from '../../mechanics/king/king';
import { LATENESS } from '../../mechanics/lateness/lateness';
import { SPARE_LIVES } from '../../mechanics/spare-lives/spare-lives';
import { withMechanics, withTuning, type NightsPlan } from '../../rules/mechanic';
import { MOST_SPEED } from '../../rules/schema';
import type { Difficulty, Tuning } from '../../rules/tuning';
import { percentOf, seconds } from '../../rules/units';
import { batOn, tuningFor } from '../pace';
import { listing, planIn } from '../plans';

const KING_EVERY = 6;

/** The catacombs' rule is the dark, which comes with their theme. */
const SETTINGS: readonly { rules: PlaceRule[]; themes: Theme[] }[] = [
  { rules: ['graves'], themes: ['graveyard-frost', 'graveyard-storm'] },
  { rules: ['corn'], themes: ['patch-straw', 'patch-moonlit'] },
  { rules: ['passages'], themes: ['manor-wine', 'manor-attic'] },
  { rules: ['doors'], themes: ['manor-gilt'] },
  { rules: ['currents'], themes: ['marsh-moss', 'marsh-deep'] },
  { rules: [], themes: ['catacombs', 'catacombs-river'] },
];
const FIRST_SETTING = { rules: [], themes: ['graveyard-dusk'] };
const HALL = { rules: [], themes: ['hallows'] };
const RULES = SETTINGS.flatMap(({ rules }) => rules);

const SIZES = {
  first: [{ width: 27, height: 17 }],
  usual: [29, 31, 33, 35, 37].flatMap((width) => [19, 21].map((height) => ({ width, height }))),
  hall: [33, 35, 37].map((width) => ({ width, height: 17 })),
};
const TILES_PER_WISP = 22;
/** On the first nights, and then by round until the crypt is full. The king keeps one fewer. */
const GHOSTS = { atFirst: [2, 3, 3], byRound: [4, 4, 5, 6, 7] };

/** On Normal: the first night's, what each night adds, and where that stops. `ghost` is % of `hero`. */
const PACE = {
  hero: { from: 780, by: 12, to: 980 },
  ghost: { from: 72, by: 2, to: 140 },
  frightSeconds: { from: 5, by: -0.2, to: 0.5 },
  release: { from: 36, by: -3, to: 4 },
};
/** From this night on, by when a hand is strong, each adds this much more to the ghosts' speed. */
const STEEP = { fromNight: 14, ghost: 3 };
/** Percentages of those. */
const BY_DIFFICULTY = {
  gentle: { ghost: 84, fright: 150 },
  normal: { ghost: 100, fright: 100 },
  nightmare: { ghost: 107, fright: 70 },
};
const WAVE_SECONDS = [4, 16, 4, 16, 3];
/** Long enough to take in a maze that nobody has seen before. */
const READY_TICKS = seconds(1.8);
/** The wisps that end each phase on the king's first visit, and how many more on each later one. */
const WOUNDS = { first: [8, 10, 12], more: 3, most: 28 };
/** By round: a night begins with no fewer. After these, a life that is lost stays lost. */
const LEAST_LIVES = [4, 3, 2];

/** From 0. Each ends with the king. */
const roundOf = (night: number): number => Math.floor((night - 1) / KING_EVERY);

export function endlessPlan(seed: number, night: number, difficulty: Difficulty): NightsPlan {
  const random = createRandom(scramble(scramble(seed) + night));
  const round = roundOf(night);
  const plan = planIn(mazeFor(seed, night, random), difficulty, {
    tuning: paceOf(night, difficulty),
    mechanics: { ...listing(HAND, LATENESS), ...batOn(night) },
  });
  const inTheDark = DARKNESS.tuned(plan, () => TELLTALE);
  const againstKing = KING.tuned(inTheDark, ({ phases }) => ({
    phases: phases.map((phase, index) => ({
      ...phase,
      wounds: Math.min(WOUNDS.most, WOUNDS.first[index]! + WOUNDS.more * round),
    })),
  }));
  return withMechanics(withTuning(againstKing, { readyTicks: READY_TICKS }), {
    ...SPARE_LIVES.listed({ least: LEAST_LIVES[round] ?? 0 }),
    ...HAND.listed({ deck: shuffled(random, CARD_NAMES) }),
  });
}

/** Between two visits of the king no setting comes twice, and each visit mixes in one more rule. */
function mazeFor(seed: number, night: number, random: Random): Maze {
  const hasKing = night % KING_EVERY === 0;
  const round = roundOf(night);
  const tour = shuffled(createRandom(scramble(seed) - round), SETTINGS);
  const { rules, themes } = hasKing
    ? HALL
    : night === 1
      ? FIRST_SETTING
      : tour[night % KING_EVERY]!;
  const size = pick(random, SIZES[hasKing ? 'hall' : night === 1 ? 'first' : 'usual']);
  const ghosts = GHOSTS.atFirst[night - 1] ?? GHOSTS.byRound[round] ?? GHOSTS.byRound.at(-1)!;
  const mazeSeed = scramble(random.state);
  const maze = dressMaze(generateMaze({ seed: mazeSeed, ...size }), {
    seed: mazeSeed,
    wisps: Math.floor((size.width * size.height) / TILES_PER_WISP),
    rules: [...new Set([...rules, ...shuffled(random, RULES)])].slice(
      0,
      rules.length + Math.min(2, round),
    ),
    ghosts: ghosts - Number(hasKing),
    hasKing,
  });
  return { ...maze, theme: pick(random, themes) };
}

function paceOf(night: number, difficulty: Difficulty): Tuning {
  const tonight = ({ from, by, to }: (typeof PACE)['hero']): number =>
    (by > 0 ? Math.min : Math.max)(to, from + by * (night - 1));
  const percent = BY_DIFFICULTY[difficulty];
  const heroSpeed = tonight(PACE.hero);
  const ghost = tonight(PACE.ghost) + STEEP.ghost * Math.max(0, night - STEEP.fromNight);
  return {
    ...tuningFor(night, difficulty),
    heroSpeed,
    ghostSpeed: Math.min(MOST_SPEED, 2 * percentOf(percentOf(heroSpeed / 2, ghost), percent.ghost)),
    frightTicks: percentOf(seconds(tonight(PACE.frightSeconds)), percent.fright),
    sweetsPerRelease: tonight(PACE.release),
    waveTicks: WAVE_SECONDS.map(seconds),
  };
}
