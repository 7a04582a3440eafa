/** A run's nights, from its seed and the roads that it takes. */
import type { Terms } from '../../contract/mode';
import { shuffled } from '../../maze/generator/shuffled';
import { HAND } from '../../mechanics/cards/cards';
import { CARD_NAMES, handOf, inPlay, isSpecial, levelOf } from '../../mechanics/cards/deck';
import { CHRONICLE } from '../../mechanics/chronicle/chronicle';
import { CROSSROADS } from '../../mechanics/crossroads/crossroads';
import type { Road } from '../../mechanics/crossroads/state';
import { EARNED_LIVES } from '../../mechanics/earned-lives/earned-lives';
import { HUNTER } from '../../mechanics/hunter/hunter';
import { COVER } from '../../mechanics/cover/cover';
import { PURSE, wispsInPurse } from '../../mechanics/purse/purse';
import { SPARE_LIVES } from '../../mechanics/spare-lives/spare-lives';
import { WISP_DASH } from '../../mechanics/wisp-dash/wisp-dash';
import type { Course } from '../../rules/engine';
import { withMechanics, without, withTuning, type NightsPlan } from '../../rules/mechanic';
import type { Listing } from '../../rules/moments';
import { percentOf } from '../../rules/units';
import type { World } from '../../rules/world';
import { listing, planIn, withRings } from '../plans';
import { actOf, LAST_NIGHT } from './acts';
import { cardsInDeck } from './decks';
import { HEROES } from './heroes';
import { amountUnder } from './moons';
import { optionsOf } from './options';
import { cardsSleepAt, keeperAt, paceOn, READY_TICKS } from './pace';
import { FIRST_ROAD, HARDSHIPS, luckOf, roadsTo } from './roads';
import { townAt } from './towns';

export type RunTerms = Pick<Terms, 'seed' | 'difficulty' | 'options' | 'carried' | 'lastNight'>;

/** Of a whole run. A night that is played alone has the usual three. */
const FIRST_LIVES = 4;
/** In thousands: the scores that each earn a life. */
const LIFE_MARKS = [600, 1600, 3000, 5000, 8000, 12_000];
/** By act; the last holds from then on. A card that came plain would never be worth one that has been improved. */
const CARD_LEVELS = [1, 1, 2];

export function endlessCourse(terms: RunTerms): Course<NightsPlan> {
  return {
    // The last keeper's night says so itself.
    lastNight: Infinity,
    plan: (night, before) => planAt(roadTaken(night, terms, before), terms),
  };
}

/** A game that has chosen none, such as one that begins on that night, takes the first. */
function roadTaken(night: number, terms: RunTerms, before?: World): Road {
  const path = (before && CROSSROADS.in(before)?.state.path) ?? [];
  const run = { seed: terms.seed, moon: optionsOf(terms).moon };
  return (
    path.findLast((it) => it.night === night) ??
    (night === 1 ? FIRST_ROAD : roadsTo(night, run)[0]!)
  );
}

export function planAt(road: Road, terms: RunTerms): NightsPlan {
  const [{ seed, difficulty }, { moon }] = [terms, optionsOf(terms)];
  const keeper = road.errand === 'keeper' ? keeperAt(road, difficulty, moon) : undefined;
  const night = planIn(
    townAt(road, seed, moon),
    difficulty,
    paceOn(road, difficulty, moon),
    keeper,
  );
  // Lives are the run's, and the Special is the hero's.
  const plan = without(withRings(night), SPARE_LIVES, WISP_DASH);
  return withMechanics(withTuning(plan, { readyTicks: READY_TICKS }), {
    ...listing(COVER, HUNTER),
    ...(road.night === 1 && !terms.lastNight && SPARE_LIVES.listed({ least: FIRST_LIVES })),
    ...runAt(road, terms),
  });
}

/** All that goes on from night to night. */
function runAt(road: Road, terms: RunTerms): Listing {
  const { night, hardship } = road;
  const { seed, difficulty, carried } = terms;
  const { hero, moon, deck } = optionsOf(terms);
  const { purse = 0, ...kit } = carried?.kit ?? {};
  const dearer = (it: number): number => percentOf(it, 100 + amountUnder(moon, 'dear'));
  const { card, improvement, life, lifeRise, pass } = CROSSROADS.usual.prices;
  return {
    ...HAND.listed({
      dealt: Object.fromEntries(
        Object.entries(kit).filter(([name]) => CARD_NAMES.some((it) => it === name)),
      ),
      given: [HEROES[hero].special, HEROES[hero].rule, ...(hardship ? [hardship] : [])],
      wakefulTicks: cardsSleepAt(road, difficulty),
    }),
    ...PURSE.listed({
      atFirst: purse,
      mostANight: percentOf(PURSE.usual.mostANight, 100 - amountUnder(moon, 'lean')),
    }),
    ...EARNED_LIVES.listed({
      marks: LIFE_MARKS.map((it) => percentOf(1000 * it, 100 + amountUnder(moon, 'mean'))),
    }),
    ...CHRONICLE.listed(),
    ...CROSSROADS.listed({
      road,
      roads: night === LAST_NIGHT ? [] : roadsTo(night + 1, { seed, moon }, road),
      prizes: shuffled(luckOf(seed, night, 1), cardsInDeck(deck)),
      stock: shuffled(luckOf(seed, night, 2), cardsInDeck(deck)),
      curses: shuffled(luckOf(seed, night, 3), HARDSHIPS),
      level: CARD_LEVELS[actOf(night) - 1] ?? CARD_LEVELS.at(-1)!,
      prices: {
        card: dearer(card),
        improvement: dearer(improvement),
        life: dearer(life),
        lifeRise: dearer(lifeRise),
        pass,
      },
    }),
  };
}

/** What a run that has been won takes on with it: each card's level, and the purse. */
export function kitOf(game: World): Record<string, number> {
  const cards = HAND.of(game);
  const kept = [...inPlay(cards).filter(isSpecial), ...handOf(cards)];
  return {
    ...Object.fromEntries(kept.map((name) => [name, levelOf(cards, name)])),
    purse: wispsInPurse(game),
  };
}
