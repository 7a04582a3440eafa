/** Corn hides a hero and the wisps beside it, until the crows tell. It slows ghosts. */
import * as z from 'zod/mini';
import { DIRECTIONS } from '../../maze/direction';
import { hasAny } from '../../maze/landmarks';
import { TILE, type Point } from '../../maze/maze';
import { neighbour } from '../../maze/moves';
import type { Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { tileAt } from '../../rules/movement';
import { percent, ticks } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { World } from '../../rules/world';
import { COVER } from '../cover/cover';

declare module '../../rules/events' {
  interface EventsByRules {
    corn: { type: 'hero-hid' | 'hero-given-away'; seat: Seat; at: Point };
  }
}

export const CORN = defineMechanic({
  id: 'corn',
  tiles: [TILE.corn],
  needs: [COVER],
  /** A hero stays hidden for `lingerTicks` after leaving it. */
  tuning: z.object({ ghostPercent: percent, lingerTicks: ticks }),
  usual: { ghostPercent: 70, lingerTicks: seconds(1.2) },
  on: {
    paceOf: ({ world, tuning }, pace, actor) =>
      'state' in actor && actor.state === 'roaming' && isInCorn(world, actor)
        ? tuning.ghostPercent
        : pace,

    givesCover: ({ world }) => hasAny(world.board.maze, [TILE.corn]),
    hides({ world, tuning }, hero, { isHidden, isGivenAway }) {
      if (!isInCorn(world, hero)) return 0;
      const { seat, x, y } = hero;
      if (!isHidden) world.events.push({ type: 'hero-hid', seat, at: { x, y } });
      if (isGivenAway) world.events.push({ type: 'hero-given-away', seat, at: { x, y } });
      return tuning.lingerTicks;
    },
    sheltersWisp({ world }, _, wisp) {
      const { maze } = world.board;
      const tile = tileAt(maze, wisp);
      return [tile, ...DIRECTIONS.map((dir) => neighbour(maze, tile, dir))].some(
        (it) => maze.tiles[it] === TILE.corn,
      );
    },
  },
});

function isInCorn({ board: { maze } }: World, at: Point): boolean {
  return maze.tiles[tileAt(maze, at)] === TILE.corn;
}
