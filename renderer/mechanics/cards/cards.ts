/** A card is taken after each night, and all that are held act in every night after. */
import { MAX_PLAYERS, SPECIAL, type Commands } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { award } from '../../rules/score';
import { POINTS } from '../../rules/tuning';
import { percentOf } from '../../rules/units';
import { isInPlay, type Ghost, type Hero } from '../../rules/world';
import { COVER } from '../cover/cover';
import { HUNTER } from '../hunter/hunter';
import { multiplierOf } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { CARD_NAMES, CARDS, handOf, holding, isTrick } from './deck';
import { heroesInPlay } from './deeds';
import { awaitsChoice, offerTo, PICKS, stakesOf, tuneByHand } from './hand';
import { cardsFit, cardsState, cardsTuning } from './schema';
import { castSpecials, hearSpecials } from './special';
import type { Cards } from './state';

/** However many cards and currents pile up, a hero can still steer. */
const PACE = { least: 20, most: 260 };

export const HAND = defineMechanic({
  id: 'cards',
  isLeading: true,
  needs: [WISPS, COVER, HUNTER],
  actions: [SPECIAL, ...PICKS],
  tuning: cardsTuning,
  usual: {
    deck: CARD_NAMES,
    numbers: Object.fromEntries(CARD_NAMES.map((name) => [name, CARDS[name].numbers])),
  },
  state: {
    schema: cardsState,
    atDusk: ({ clock }, lastNight) => ({
      hand: lastNight?.hand ?? [],
      duskAt: clock,
      specials: [],
      memories: {},
    }),
  },
  fit: cardsFit,
  on: {
    tune: tuneByHand,
    atDusk(self) {
      forget(self, 'all');
      play(self, 'atDusk');
    },
    atLineUp(self) {
      self.state.specials = Array.from({ length: MAX_PLAYERS }, () => ({
        isAsked: false,
        usedAt: null,
        readyAt: 0,
      }));
      forget(self, 'passing');
      play(self, 'atLineUp');
    },
    beforeTick(self, commands) {
      const { world } = self;
      if (awaitsChoice(self)) takeCard(self, commands);
      hearSpecials(self, commands);
      // Cover, prowling and cards all give theirs afresh each tick, so none has to take any back.
      if (world.phase === 'playing') for (const ghost of world.ghosts) ghost.orders = null;
      return commands;
    },
    beforeMoves(self) {
      castSpecials(self);
      play(self, 'beforeMoves');
    },
    paceOf,
    afterMoves(self) {
      play(self, 'afterMoves');
      payStakes(self);
    },
    answer,
  },
  snapshot: (self) => ({
    cards: [...self.state.hand],
    offer: awaitsChoice(self) ? offerTo(self) : [],
    stakes: stakesOf(self) / 100,
  }),
});

function play(self: Cards, moment: 'atDusk' | 'atLineUp' | 'beforeMoves' | 'afterMoves'): void {
  for (const name of handOf(self)) CARDS[name][moment]?.(holding(self, name));
}

function forget(self: Cards, which: 'all' | 'passing'): void {
  for (const name of handOf(self)) {
    const { memory } = CARDS[name];
    if (memory && (which === 'all' || !memory.lastsTheNight))
      self.state.memories[name] = memory.fresh();
  }
}

/** The lowest seat that picks decides. Whoever picks nothing is given the first on offer. */
function takeCard(self: Cards, commands: Commands): void {
  const offer = offerTo(self);
  const picks = commands.map((it) => offer[PICKS.findIndex((pick) => pick === it?.action)]);
  const taken = picks.find(Boolean) ?? offer[0]!;
  self.state.hand.push(taken);
  self.world.events.push({ type: isTrick(taken) ? 'trick-taken' : 'treat-taken' });
}

/** An answer may add events, and those are answered too. */
function answer(self: Cards): void {
  const { world } = self;
  if (!isInPlay(world)) return;
  for (const event of world.events) {
    const hero = 'seat' in event && heroesInPlay(world).find(({ seat }) => seat === event.seat);
    if (hero)
      for (const name of handOf(self)) CARDS[name].answer?.(holding(self, name), hero, event);
  }
}

/** A sweet's worth is not in the tuning, so what tricks add to it is paid here. */
function payStakes(self: Cards): void {
  const { world } = self;
  for (const event of world.events) {
    const hero = event.type === 'sweet-eaten' && world.heroes.find((it) => it.seat === event.seat);
    if (!hero) continue;
    const worth = POINTS.sweet * multiplierOf(WISPS.of(world), hero.seat);
    award(world, hero, percentOf(worth, stakesOf(self) - 100));
  }
}

function paceOf(self: Cards, given: number, actor: Hero | Ghost): number {
  const isGhost = 'state' in actor;
  if (given === 0 || (isGhost && actor.state === 'eyes')) return given;
  let pace = given;
  for (const name of handOf(self)) {
    const { ghostPace, heroPace } = CARDS[name];
    const own = isGhost
      ? ghostPace?.(holding(self, name), actor)
      : heroPace?.(holding(self, name), actor);
    if (own !== undefined) pace = percentOf(pace, own);
  }
  return Math.max(PACE.least, Math.min(PACE.most, pace));
}
