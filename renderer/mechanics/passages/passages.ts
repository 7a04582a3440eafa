/** That a secret passage leads to its other end is part of the maze. This tells when a hero has taken one. */
import * as z from 'zod/mini';
import { TILE, type Tile } from '../../maze/maze';
import { otherEnd } from '../../maze/passages';
import type { Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { tileAt } from '../../rules/movement';

declare module '../../rules/events' {
  interface EventsByRules {
    passages: { type: 'passage-taken'; seat: Seat; from: Tile; tile: Tile };
  }
}

export const PASSAGES = defineMechanic({
  id: 'passages',
  tiles: [TILE.passage1, TILE.passage2, TILE.passage3],
  tuning: z.object({}),
  usual: {},
  on: {
    afterMove({ world: { board, events } }, hero, from) {
      const tile = tileAt(board.maze, hero);
      if (tile !== from && otherEnd(board.maze, from) === tile)
        events.push({ type: 'passage-taken', seat: hero.seat, from, tile });
    },
  },
});
