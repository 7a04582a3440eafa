/** Plays a hand of cards, which goes on from night to night, and those that tonight gives besides. */
import type { Block } from '../../maze/blocks';
import { MAX_PLAYERS, PICKS, SPECIAL } from '../../rules/command';
import { defineMechanic, plannedTuning } from '../../rules/mechanic';
import type { Setting } from '../../rules/moments';
import { percentOf } from '../../rules/units';
import { isInPlay, type Ghost, type Hero, type World } from '../../rules/world';
import { COVER } from '../cover/cover';
import { HUNTER } from '../hunter/hunter';
import type { Ringing } from '../rings/state';
import { WISPS } from '../wisps/wisps';
import { KINDS, levelsOf } from './card';
import {
  boonLevelIn,
  boonOf,
  CARD_NAMES,
  CARDS,
  handOf,
  holding,
  inPlay,
  isSpecial,
  levelOf,
  type CardName,
} from './deck';
import { heroesInPlay } from './deeds';
import { draftOf, takeFromDraft } from './draft';
import { actingAt, credit, play } from './playing';
import { cardsFit, cardsState, cardsTuning } from './schema';
import { canCast, castSpecials, hearSpecials } from './special';
import { payStakes, stakesOf, withStakes } from './stakes';
import type { Cards, CardsState, CardsTuning } from './state';

/** However many cards and currents pile up, a hero can still steer. */
const PACE = { least: 20, most: 260 };

export const HAND = defineMechanic({
  id: 'cards',
  isLeading: true,
  needs: [WISPS, COVER, HUNTER],
  actions: [SPECIAL, ...PICKS],
  tuning: cardsTuning,
  usual: {
    numbers: Object.fromEntries(CARD_NAMES.map((name) => [name, levelsOf(CARDS[name])])),
    dealt: {},
    given: [],
    setSize: 3,
    mostWisps: 400,
    wakefulTicks: null,
    deck: [],
  },
  state: { schema: cardsState, atDusk: dealFor },
  fit: cardsFit,
  on: {
    tune: tuneByCards,
    atDusk(self) {
      forget(self, 'all');
      playAll(self, 'atDusk');
    },
    atLineUp(self) {
      self.state.specials = Array.from({ length: MAX_PLAYERS }, () => ({
        isAsked: false,
        usedAt: null,
        readyAt: 0,
      }));
      forget(self, 'passing');
      // Asleep or not, or a ghost that a card adds would go missing.
      for (const name of inPlay(self)) play(self, name, (card, held) => card.atLineUp?.(held));
    },
    beforeTick(self, commands) {
      const { world } = self;
      takeFromDraft(self, commands);
      hearSpecials(self, commands);
      // Cover, prowling and cards all give theirs afresh each tick, so none has to take any back.
      if (world.phase === 'playing') for (const ghost of world.ghosts) ghost.orders = null;
      return commands;
    },
    beforeMoves(self) {
      const { world, tuning, state } = self;
      if (world.clock + 1 - state.duskAt === tuning.wakefulTicks)
        world.events.push({ type: 'cards-fell-asleep' });
      castSpecials(self);
      playAll(self, 'beforeMoves');
    },
    paceOf,
    spares: (self, hero) =>
      actingAt(self, 'spares').some((name) =>
        play(self, name, (card, held) => card.spares!(held, hero)),
      ),
    guardsLine(self, seat) {
      const hero = self.world.heroes.find((it) => it.seat === seat);
      const guards = (name: CardName) => CARDS[name].guardsLine!(holding(self, name), hero!);
      return hero !== undefined && actingAt(self, 'guardsLine').some(guards);
    },
    spreadsRing,
    raisesRing,
    keepsChain: (self) =>
      actingAt(self, 'keepsChain').some((name) =>
        play(self, name, (card, held) => card.keepsChain!(held)),
      ),
    afterMoves(self) {
      playAll(self, 'afterMoves');
      payStakes(self);
    },
    answer,

    lure(self, lures, { seat }) {
      if (inPlay(self).includes('dash') && canCast(self, seat)) lures.escape = SPECIAL;
    },
  },
  snapshot: (self) => ({
    cards: [...self.state.hand],
    levels: handOf(self).map((name) => levelOf(self, name)),
    special: inPlay(self).find(isSpecial) ?? null,
    offer: draftOf(self),
    stakes: stakesOf(self) / 100,
  }),
});

function dealFor(world: World, lastNight: CardsState | undefined): CardsState {
  const tuning: CardsTuning = plannedTuning(world, HAND);
  const held =
    lastNight?.hand ??
    (Object.keys(tuning.dealt) as CardName[]).filter(
      (it) => !(isSpecial(it) && tuning.given.includes(it)),
    );
  const levels = { ...(lastNight?.levels ?? tuning.dealt) };
  const given = tuning.given.filter((it) => !held.includes(it));
  for (const kind of KINDS) {
    const level = boonLevelIn(held as CardName[], kind, tuning);
    delete levels[boonOf(kind)];
    if (level === 0) continue;
    given.push(boonOf(kind));
    levels[boonOf(kind)] = Math.min(level, tuning.numbers[boonOf(kind)]?.length ?? 1);
  }
  // A plan has the numbers of all that it can play, unless it has been tampered with.
  const isKnown = (name: string): boolean => Object.hasOwn(tuning.numbers, name);
  return {
    hand: held.filter(isKnown),
    given: [...new Set(given)].filter(isKnown),
    levels,
    duskAt: world.clock,
    specials: [],
    memories: {},
  };
}

function tuneByCards(self: Cards, planned: Setting): Setting {
  const tuned = inPlay(self).reduce(
    (sum, name) => CARDS[name].tune?.(holding(self, name), sum) ?? sum,
    planned,
  );
  return withStakes(self, tuned);
}

function playAll(self: Cards, moment: 'atDusk' | 'beforeMoves' | 'afterMoves'): void {
  for (const name of actingAt(self, moment)) play(self, name, (card, held) => card[moment]!(held));
}

function forget(self: Cards, which: 'all' | 'passing'): void {
  for (const name of inPlay(self)) {
    const { memory } = CARDS[name];
    if (memory && (which === 'all' || !memory.lastsTheNight))
      self.state.memories[name] = memory.fresh();
  }
}

/** An answer may add events, and those are answered too. */
function answer(self: Cards): void {
  const { world } = self;
  const isCleared = world.phase === 'cleared';
  if (!isInPlay(world) && !isCleared) return;
  for (const event of world.events) {
    const hero = 'seat' in event && heroesInPlay(world).find(({ seat }) => seat === event.seat);
    if (!hero) continue;
    for (const name of actingAt(self, 'answer'))
      if (!isCleared || CARDS[name].answersToTheEnd)
        play(self, name, (card, held) => card.answer!(held, hero, event));
  }
}

function spreadsRing(self: Cards, ring: Pick<Ringing, 'loop' | 'blocks'>): readonly Block[] {
  return actingAt(self, 'spreads').reduce((blocks, name) => {
    const more = CARDS[name].spreads!(holding(self, name), { ...ring, blocks });
    if (more.length > 0) credit(self, name);
    return [...blocks, ...more];
  }, ring.blocks);
}

function raisesRing(self: Cards, points: number, ring: Ringing): number {
  return actingAt(self, 'ringPercent').reduce((sum, name) => {
    const added = percentOf(sum, CARDS[name].ringPercent!(holding(self, name), ring));
    if (added > 0) credit(self, name, added);
    return sum + added;
  }, points);
}

function paceOf(self: Cards, given: number, actor: Hero | Ghost): number {
  const isGhost = 'state' in actor;
  if (given === 0 || (isGhost && actor.state === 'eyes')) return given;
  let pace = given;
  for (const name of actingAt(self, isGhost ? 'ghostPace' : 'heroPace')) {
    const [card, held] = [CARDS[name], holding(self, name)];
    pace = percentOf(pace, isGhost ? card.ghostPace!(held, actor) : card.heroPace!(held, actor));
  }
  return Math.max(PACE.least, Math.min(PACE.most, pace));
}
