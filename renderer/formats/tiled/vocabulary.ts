/** The words that makers of maze games use for things, as far as they agree. */
import { KINDS, TILE, type TileKind } from '../../maze/maze';

/** A sweet or a pumpkin, depending on the game. Only their numbers can tell. */
export const EDIBLE = 'edible';

export type Meaning = TileKind | 'ignore';
export type Reading = Meaning | typeof EDIBLE;

interface Sense {
  meaning: Reading;
  /** As in the kinds of tile: the lowest wins, so a "ghost house" is nothing and a "power pill" a pumpkin. */
  rank: number;
  words: string;
}

/** The kinds of tile come last, so that one may claim a word that is otherwise ignored. */
const VOCABULARY: Sense[] = [
  {
    meaning: 'ignore',
    rank: 0,
    words: 'target scatter portal teleport warp tunnel fruit cherry bonus camera decor decoration',
  },
  { meaning: 'ignore', rank: 40, words: 'house home pen zone area' },
  { meaning: EDIBLE, rank: 70, words: 'pill pellet item pickup collectible gem gum pacgum' },
  ...KINDS.map(({ mark, tiled: { rank, words } }) => ({ meaning: mark, rank, words })),
];

/** Later kinds' words mean nothing in other people's maps, whose "thief" or "shrine" is not ours. */
const KIND_BY_WORD = new Map(
  KINDS.filter(({ since }) => since <= 2).map(({ word, mark }) => [word, mark]),
);

/** Whose start it is, other words may say; a "spawn point" is no sweet. */
const START = /^(re)?(spawn|start)(er|point)?$/;
const SOMEONES_START = 'start';

/** Often run together with what it makes a pumpkin of, as in "superdot". */
const STRONGER =
  /(super|power|mega|big|large)[\s_-]*(?=pac|dot|pill|pellet|food|coin|cand|point|sweet|gum)/g;

const SENSE_BY_WORD = new Map(
  VOCABULARY.flatMap((sense) =>
    (sense.words.match(/\S+/g) ?? []).map((word) => [word, sense] as const),
  ),
);

export function meaningOfName(name: string): Reading | undefined {
  const reading = readingOf(name);
  return reading === SOMEONES_START ? TILE.heroStart : reading;
}

export function isTrait(word: string): boolean {
  return makesPumpkin(word) || readingOf(word) !== undefined;
}

/**
 * A trait makes a pumpkin of a sweet, and settles what a name leaves open. It does not overrule a
 * name: a big ghost is a ghost, and a solid hero no wall.
 */
export function meaningWithTrait(name: string, trait: string): Reading | undefined {
  const [named, told] = [readingOf(name), meaningOfName(trait)];
  const isSomeone = told === TILE.ghostStart || told === TILE.heroStart;
  if (named === undefined) return makesPumpkin(trait) ? TILE.pumpkin : told;
  if ((named === TILE.sweet || named === EDIBLE) && makesPumpkin(trait)) return TILE.pumpkin;
  if ((named === SOMEONES_START || named === EDIBLE) && isSomeone) return told;
  return meaningOfName(name);
}

function makesPumpkin(trait: string): boolean {
  return readingOf(`${trait} dot`) === TILE.pumpkin;
}

function readingOf(name: string): Reading | typeof SOMEONES_START | undefined {
  const own = KIND_BY_WORD.get(name.toLowerCase());
  if (own) return own;
  const words = name
    .normalize('NFKC')
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(STRONGER, ' super ')
    .split(/[^a-z]+/)
    .map((word) => word.replace(/s$/, ''));
  // A "super bonus" or "super fruit" is no decoration, but a "super ghost" is still a ghost.
  if (words.includes('super')) {
    const rest = meaningOfName(words.filter((word) => word !== 'super').join(' '));
    return rest === TILE.ghostStart || rest === TILE.heroStart || rest === TILE.wall
      ? rest
      : TILE.pumpkin;
  }
  const isStart = words.some((word) => START.test(word));
  const [best] = words
    .filter((word) => !(isStart && word === 'point'))
    .flatMap((word) => SENSE_BY_WORD.get(word) ?? [])
    .sort((a, b) => a.rank - b.rank);
  return best?.meaning ?? (isStart ? SOMEONES_START : undefined);
}
