/** Nights without end, and a card taken after each. */
import { MAX_PLAYERS, type Commands } from '../../../rules/command';
import type { Course, Opening } from '../../../rules/engine';
import {
  advanceNights,
  beginNight,
  createNights,
  restoreNights,
  type Additions,
} from '../../../rules/nights/game';
import { multiplierOf } from '../../../rules/nights/wisps/lines';
import { award } from '../../../rules/score';
import { POINTS } from '../../../rules/tuning';
import { percentOf } from '../../../rules/units';
import { isInPlay, type Ghost, type Hero } from '../../../rules/world';
import { CARDS, isTrick, type CardName } from './cards/deck';
import { heroesInPlay } from './cards/deeds';
import { awaitsChoice, offerTo, PICKS, stakesOf, tuningWith } from './hand';
import { castSpecials, hearSpecials } from './special';
import type { Charms, Endless, EndlessPlan, SavedEndless } from './state';

/** However many cards and currents pile up, a hero can still steer. */
const PACE = { least: 20, most: 260 };

function noCharms(): Charms {
  const bySeat = <T>(make: () => T): T[] => Array.from({ length: MAX_PLAYERS }, make);
  return {
    specials: bySeat(() => ({ isAsked: false, usedAt: null, readyAt: 0 })),
    streaks: bySeat(() => ({ count: 0, until: 0 })),
    decoy: null,
    puddles: [],
    fangsReadyAt: 0,
    grudges: 0,
  };
}

function playCards(
  game: Endless,
  moment: 'atDusk' | 'atLineUp' | 'beforeChase' | 'afterChase',
): void {
  for (const name of game.hand) CARDS[name][moment]?.(game, game.plan.cards[name]);
}

const CARD_PLAY: Additions<Endless> = {
  tuningOf: tuningWith,
  atDusk(game) {
    game.duskAt = game.clock;
    game.sprouts = [];
    playCards(game, 'atDusk');
  },
  atLineUp(game) {
    Object.assign(game, noCharms());
    playCards(game, 'atLineUp');
  },
  beforeChase(game) {
    if (game.clock === game.duskAt + game.plan.run.lateTicks)
      game.events.push({ type: 'night-grew-late' });
    castSpecials(game);
    playCards(game, 'beforeChase');
  },
  paceOf,
  afterChase(game) {
    playCards(game, 'afterChase');
    payStakes(game);
  },
};

/** `hand` is for trying cards out: a real run begins with none. */
export function startEndless(
  course: Course<EndlessPlan>,
  opening: Opening,
  hand: CardName[] = [],
): Endless {
  const nights = createNights(course, opening);
  const own = { course, plan: nights.plan as EndlessPlan, hand: [...hand], duskAt: 0, sprouts: [] };
  const game: Endless = Object.assign(nights, own, noCharms());
  beginNight(game, CARD_PLAY);
  return game;
}

export function advanceEndless(game: Endless, commands: Commands): void {
  const taken = awaitsChoice(game) && cardPicked(game, commands);
  if (taken) game.hand.push(taken);
  hearSpecials(game, commands);
  // Cover, prowling and cards all give theirs afresh each tick, so none has to take any back.
  if (game.phase === 'playing') for (const ghost of game.ghosts) ghost.orders = null;
  advanceNights(game, commands, CARD_PLAY);
  if (taken) game.events.push({ type: isTrick(taken) ? 'trick-taken' : 'treat-taken' });
  if (isInPlay(game)) answerEvents(game);
}

/** The lowest seat that picks decides. Whoever picks nothing is given the first on offer. */
function cardPicked(game: Endless, commands: Commands): CardName {
  const offer = offerTo(game);
  const picks = commands.map((it) => offer[PICKS.findIndex((pick) => pick === it?.action)]);
  return picks.find(Boolean) ?? offer[0]!;
}

/** An answer may add events, and those are answered too. */
function answerEvents(game: Endless): void {
  const { hand, plan, events } = game;
  for (const event of events) {
    const hero = 'seat' in event && heroesInPlay(game).find(({ seat }) => seat === event.seat);
    if (hero) for (const name of hand) CARDS[name].answer?.(game, hero, event, plan.cards[name]);
  }
}

/** A sweet's worth is not in the tuning, so what tricks add to it is paid here. */
function payStakes(game: Endless): void {
  for (const event of game.events) {
    const hero = event.type === 'sweet-eaten' && game.heroes.find((it) => it.seat === event.seat);
    if (!hero) continue;
    award(
      game,
      hero,
      percentOf(POINTS.sweet * multiplierOf(game, hero.seat), stakesOf(game) - 100),
    );
  }
}

/** The percentage that ghosts have gained from a night that drags on. It keeps one from being farmed. */
export function latenessOf({ clock, duskAt, plan: { run } }: Endless): number {
  return Math.max(0, Math.ceil((clock - duskAt - run.lateTicks) / run.quickensTicks));
}

function paceOf(game: Endless, actor: Hero | Ghost, ground: number): number {
  const isGhost = 'state' in actor;
  if (ground === 0 || (isGhost && actor.state === 'eyes')) return ground;
  let pace = isGhost ? percentOf(ground, 100 + Math.min(PACE.most, latenessOf(game))) : ground;
  for (const name of game.hand) {
    const [card, numbers] = [CARDS[name], game.plan.cards[name]];
    const own = isGhost
      ? card.ghostPace?.(game, actor, numbers)
      : card.heroPace?.(game, actor, numbers);
    if (own !== undefined) pace = percentOf(pace, own);
  }
  return Math.max(PACE.least, Math.min(PACE.most, pace));
}

export function restoreEndless(course: Course<EndlessPlan>, state: SavedEndless): Endless {
  const game = restoreNights(course, state) as Endless;
  game.tuning = tuningWith(game);
  return game;
}
