/** A current carries whoever goes with it. That none can be swum against is part of the maze. */
import * as z from 'zod/mini';
import { DIRECTIONS } from '../../maze/direction';
import { kindAt, TILE, type Point, type Tile } from '../../maze/maze';
import { isOpen, leadsTo, neighbour } from '../../maze/moves';
import type { Seat } from '../../rules/command';
import { lanesOfHero } from '../../rules/hero';
import { strainsLeash } from '../../rules/leash';
import { defineMechanic } from '../../rules/mechanic';
import { setOff, tileAt, tileBehind, tileEntered } from '../../rules/movement';
import { percent } from '../../rules/schema';
import type { Hero, World } from '../../rules/world';

declare module '../../rules/events' {
  interface EventsByRules {
    currents: { type: 'hero-waded'; seat: Seat; at: Point };
  }
}

export const CURRENTS = defineMechanic({
  id: 'currents',
  tiles: [TILE.currentUp, TILE.currentLeft, TILE.currentDown, TILE.currentRight],
  /** Of an actor's own speed. */
  tuning: z.object({ percent }),
  usual: { percent: 165 },
  on: {
    paceOf({ world: { board }, tuning }, pace, actor) {
      // Either end of a move will do, so a current runs on through a tile with a sweet or a wisp.
      const isAfloat = [tileBehind, tileEntered].some(
        (end) => kindAt(board.maze, end(board.maze, actor)).stream === actor.dir,
      );
      return isAfloat ? tuning.percent : pace;
    },
    afterMove({ world }, hero, from) {
      const tile = tileAt(world.board.maze, hero);
      if (tile !== from) splash(world, hero, from, tile);
      if (hero.effort === 0 && hero.caughtAt === null) drift(world, hero, tile);
    },

    tollOf: ({ world, tuning }, tile) =>
      kindAt(world.board.maze, tile).stream === undefined ? undefined : 100 / tuning.percent - 1,
  },
});

function splash(
  { board: { maze }, events }: World,
  { seat, x, y }: Hero,
  from: Tile,
  tile: Tile,
): void {
  const isDry = (it: Tile): boolean => kindAt(maze, it).stream === undefined;
  const beside = DIRECTIONS.map((dir) => neighbour(maze, from, dir));
  const wasDry = isDry(from) && beside.every((it) => it === tile || isDry(it));
  if (wasDry && !isDry(tile)) events.push({ type: 'hero-waded', seat, at: { x, y } });
}

/** It takes a hero round its bends. */
function drift(world: World, hero: Hero, tile: Tile): void {
  const { stream } = kindAt(world.board.maze, tile);
  const lanes = lanesOfHero(world, hero);
  if (stream === undefined || world.players[hero.seat]!.halts || !isOpen(lanes, tile, stream))
    return;
  if (!strainsLeash(world, hero, leadsTo(lanes, tile, stream))) setOff(hero, lanes, tile, stream);
}
