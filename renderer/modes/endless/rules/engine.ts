import * as z from 'zod/mini';
import { scrolls, TILE, tilesOfKind } from '../../../maze/maze';
import type { Engine } from '../../../rules/engine';
import { NIGHTS_ENGINE, nightsTuning, savedNights } from '../../../rules/nights/engine';
import { saveNights } from '../../../rules/nights/game';
import * as core from '../../../rules/schema';
import { seconds } from '../../../rules/units';
import { CARD_NAMES, CARDS, type CardName } from './cards/deck';
import { advanceEndless, restoreEndless, startEndless } from './game';
import { awaitsChoice, offerTo, PICKS, stakesOf } from './hand';
import { SPECIAL } from './special';
import type { Endless, EndlessPlan, SavedEndless } from './state';

const { between, bySeat, count, listOf, tile } = core;

/** More than a maze that does not scroll has tiles. */
const MOST_SPOTS = 2000;
const MOST_GHOSTS = 8;

const ticks = between(1, seconds(600));
const cards = listOf(z.enum(CARD_NAMES), CARD_NAMES.length).check(
  z.refine((names) => new Set(names).size === names.length),
);
const spots = listOf(z.object({ tile, until: count }), MOST_SPOTS);

/** A time, or a percentage, a reach or a count, none of which is large. */
function numbersOf(name: CardName): z.ZodMiniType<Record<string, number>> {
  const keys = Object.keys(CARDS[name].numbers);
  return z.object(
    Object.fromEntries(keys.map((key) => [key, key.endsWith('Ticks') ? ticks : between(1, 200)])),
  );
}

const numbers = Object.fromEntries(CARD_NAMES.map((name) => [name, numbersOf(name)]));

export const ENDLESS_ENGINE: Engine<Endless, EndlessPlan, SavedEndless> = {
  start: (course, opening) => startEndless(course, opening),
  advance: advanceEndless,
  actions: [SPECIAL, ...PICKS],
  snapshot: (game) => ({
    ...NIGHTS_ENGINE.snapshot(game),
    cards: [...game.hand],
    offer: awaitsChoice(game) ? offerTo(game) : [],
    stakes: stakesOf(game) / 100,
  }),

  save: (game) => saveNights(game) as SavedEndless,
  restore: restoreEndless,
  ticksBetweenCopies: () => seconds(30),
  // Cards search the maze, and take wisps, places and a ghost or two for granted.
  planSchema: z.object({
    maze: core.maze.check(
      z.refine((maze) => {
        const ghosts = tilesOfKind(maze, TILE.ghostStart).length;
        return !scrolls(maze) && ghosts > 0 && ghosts <= MOST_GHOSTS;
      }),
    ),
    tuning: nightsTuning.check(z.refine(({ wisps, places }) => wisps !== null && places !== null)),
    deck: cards,
    cards: z.object(numbers as Record<CardName, (typeof numbers)[string]>),
    run: z.object({ lateTicks: ticks, quickensTicks: ticks }),
  }),
  stateSchema: z.extend(savedNights, {
    hand: cards,
    duskAt: count,
    sprouts: spots,
    specials: bySeat(z.object({ isAsked: z.boolean(), usedAt: z.nullable(count), readyAt: count })),
    streaks: bySeat(z.object({ count, until: count })),
    decoy: z.nullable(z.object({ x: between(0, 1000), y: between(0, 1000), until: count })),
    puddles: spots,
    fangsReadyAt: count,
    grudges: count,
  }),
  fit(plan, state) {
    const { hand, ghosts, sprouts, puddles, duskAt, clock } = state;
    const guests = Number(hand.includes('guest'));
    return {
      ...NIGHTS_ENGINE.fit(plan, state),
      'ghosts.length': ghosts.length === tilesOfKind(plan.maze, TILE.ghostStart).length + guests,
      duskAt: duskAt <= clock,
      sprouts: sprouts.every((it) => plan.maze.tiles[it.tile] === TILE.pumpkin),
      puddles: puddles.every((it) => it.tile < plan.maze.tiles.length),
    };
  },
};
