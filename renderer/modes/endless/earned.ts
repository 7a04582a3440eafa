/** What runs earn, and how that is read back from the almanac. It is variety, and never strength. */
import { higherOf, nightsWonIn, type Almanac } from '../../contract/almanac';
import type { Terms } from '../../contract/mode';
import { HAND } from '../../mechanics/cards/cards';
import { inPlay } from '../../mechanics/cards/deck';
import { CHRONICLE, type Deeds } from '../../mechanics/chronicle/chronicle';
import { CROSSROADS } from '../../mechanics/crossroads/crossroads';
import type { Road } from '../../mechanics/crossroads/state';
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import type { World } from '../../rules/world';
import { KEEPER_OF } from './acts';
import { DECKS } from './decks';
import { HERO_NAMES, HEROES, type HeroName } from './heroes';
import { LAST_MOON } from './moons';
import { offerIn } from './offer';
import { optionsOf, type RunOptions } from './options';

type Sort = 'card' | 'ghost' | 'keeper' | 'hero';

const markOf = (sort: Sort, name: string): string => `${sort}/${name}`;
const deedKey = (deed: string): string => `deed/${deed}`;
const moonKey = (hero: HeroName, difficulty: Difficulty): string => `moon/${hero}/${difficulty}`;

export function hasMet({ marks }: Almanac, sort: Sort, name: string): boolean {
  return marks.includes(markOf(sort, name));
}

export function deedOf(hero: HeroName): { of: keyof Deeds; least: number } | undefined {
  const entry = HEROES[hero];
  return 'deed' in entry ? entry.deed : undefined;
}

export function bestAt({ bests }: Almanac, deed: keyof Deeds): number {
  return bests[deedKey(deed)] ?? 0;
}

/** A hero and a deck are entered once they are earned, so that they stay if their price should rise. */
export function hasHero(almanac: Almanac, hero: HeroName): boolean {
  const deed = deedOf(hero);
  return !deed || hasMet(almanac, 'hero', hero) || bestAt(almanac, deed.of) >= deed.least;
}

export function deckOf(almanac: Almanac): number {
  const earned = DECKS.filter(({ nights }) => nights <= nightsWonIn(almanac)).length;
  return Math.min(DECKS.length, Math.max(earned, almanac.bests.deck ?? 0));
}

/** On any difficulty, unless one is given. 0 until that hero has won. */
export function bestMoonOf({ bests }: Almanac, hero: HeroName, difficulty?: Difficulty): number {
  const moons = (difficulty ? [difficulty] : DIFFICULTIES).map((it) => bests[moonKey(hero, it)]);
  return Math.min(LAST_MOON, Math.max(...moons.map((it) => it ?? 0)));
}

export function lastOpenMoon(almanac: Almanac, hero: HeroName): number {
  return Math.min(LAST_MOON, bestMoonOf(almanac, hero) + 1);
}

/** A friend's code or a race may lend a hero or a moon. A win with either opens no moon. */
export function isBorrowed(almanac: Almanac, { hero, moon }: RunOptions): boolean {
  return !hasHero(almanac, hero) || moon > lastOpenMoon(almanac, hero);
}

/** The nearest to those that the player has earned, with their own deck. */
export function ownOptions(almanac: Almanac, options: Terms['options']): RunOptions {
  const wanted = optionsOf({ options });
  const hero = hasHero(almanac, wanted.hero) ? wanted.hero : HERO_NAMES[0]!;
  return { hero, moon: Math.min(wanted.moon, lastOpenMoon(almanac, hero)), deck: deckOf(almanac) };
}

/** What the game shows as it stands. Earlier moments have been entered already. */
export function findingsIn(game: World, terms: Terms, known: Almanac): Almanac {
  const options = optionsOf(terms);
  const isCleared = game.phase === 'cleared' || game.phase === 'won';
  const nights = game.night - Number(!isCleared);
  const deeds = Object.entries(CHRONICLE.in(game)?.state.deeds ?? {});
  const found: Almanac = {
    marks: metIn(game),
    bests: Object.fromEntries(deeds.map(([deed, count]) => [deedKey(deed), count])),
    nightsWon: nights > 0 ? { [terms.seed]: nights } : {},
  };
  const now = {
    marks: known.marks,
    bests: higherOf(known.bests, found.bests),
    nightsWon: higherOf(known.nightsWon, found.nightsWon),
  };
  found.marks.push(...HERO_NAMES.filter((it) => hasHero(now, it)).map((it) => markOf('hero', it)));
  found.bests.deck = deckOf(now);
  // The win counts from the keeper's fall, whether or not its fanfare is heard out.
  const isWon = isCleared && CROSSROADS.in(game)?.tuning.roads.length === 0;
  if (isWon && !isBorrowed(now, options))
    found.bests[moonKey(options.hero, terms.difficulty)] = options.moon;
  return found;
}

/** What is offered has been met, whether it is taken or not. */
function metIn(game: World): string[] {
  const { tuning, state } = CROSSROADS.in(game) ?? {};
  const offer = offerIn(game);
  const roads = [tuning?.road, ...offer.map((it) => (it.type === 'road' ? it.road : undefined))];
  const wares = [...(state?.wares ?? []), ...offer.filter((it) => it.type === 'card')];
  const cards = [...inPlay(HAND.of(game)), ...wares.flatMap(({ card, curse }) => [card, curse])];
  return [
    ...cards.flatMap((it) => (it ? markOf('card', it) : [])),
    ...game.ghosts.map(({ kind }) => markOf('ghost', kind)),
    ...roads.flatMap((it) => (it ? metOn(it) : [])),
  ];
}

function metOn({ place, errand, stalker, hardship }: Road): string[] {
  return [
    ...(errand === 'keeper' ? [markOf('keeper', KEEPER_OF[place])] : []),
    ...(stalker ? [markOf('ghost', stalker)] : []),
    ...(hardship ? [markOf('card', hardship)] : []),
  ];
}
