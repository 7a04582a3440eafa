/** A hero can always push through a revolving door, and it swings to bar that way to ghosts. */
import * as z from 'zod/mini';
import { DOWN, isHorizontal, LEFT, RIGHT, UP } from '../../maze/direction';
import { landmarks } from '../../maze/landmarks';
import { kindOf, TILE, type Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { tileAt } from '../../rules/movement';
import * as core from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { World } from '../../rules/world';

/** By whether a door's turns are even or odd. */
const BARS = [(1 << LEFT) | (1 << RIGHT), (1 << UP) | (1 << DOWN)];

/** `turns` are quarter turns so far, and `turnedAt` is on the play clock. */
const revolvingDoor = z.object({ tile: core.tile, turns: core.count, turnedAt: core.count });
type Door = z.infer<typeof revolvingDoor>;

declare module '../../rules/events' {
  interface EventsByRules {
    doors: { type: 'door-pushed'; seat: Seat; tile: Tile };
  }
}

export const DOORS = defineMechanic({
  id: 'doors',
  tiles: [TILE.revolvingDoor],
  /** One that nobody pushes turns by itself, so that it shuts nobody in for good. */
  tuning: z.object({ idleTicks: core.ticks }),
  usual: { idleTicks: seconds(5) },
  state: {
    schema: z.object({ doors: core.listOf(revolvingDoor, kindOf(TILE.revolvingDoor).limit!) }),
    atDusk: (world) => ({ doors: hang(world, []) }),
  },
  fit: ({ plan, state }) => ({
    doors: state.doors.every(({ tile }) => tile < plan.maze.tiles.length),
  }),
  on: {
    attach: ({ world, state }) => barWays(world, state.doors),
    afterMove({ world, state }, hero, from) {
      const tile = tileAt(world.board.maze, hero);
      const door = tile !== from && state.doors.find((it) => it.tile === tile);
      if (!door) return;
      const barsAlready = (door.turns % 2 === 0) === isHorizontal(hero.dir);
      turn(world, door, barsAlready ? 2 : 1);
      world.events.push({ type: 'door-pushed', seat: hero.seat, tile });
    },
    afterMoves({ world, tuning, state }) {
      for (const door of state.doors)
        if (world.clock - door.turnedAt >= tuning.idleTicks) turn(world, door, 1);
    },
    onTilesChanged({ world, state }) {
      state.doors = hang(world, state.doors);
      barWays(world, state.doors);
    },
  },
});

function hang({ board, clock }: World, hung: readonly Door[]): Door[] {
  return landmarks(board.maze, TILE.revolvingDoor).map(
    (tile) => hung.find((it) => it.tile === tile) ?? { tile, turns: 0, turnedAt: clock },
  );
}

/** Tells the core's ghosts how the doors stand. */
function barWays(world: World, doors: readonly Door[]): void {
  world.barred = doors.length > 0 ? new Uint8Array(world.board.maze.tiles.length) : null;
  for (const door of doors) bar(world, door);
}

function bar({ barred }: World, { tile, turns }: Door): void {
  if (barred) barred[tile] = BARS[turns % 2]!;
}

function turn(world: World, door: Door, quarters: number): void {
  door.turns += quarters;
  door.turnedAt = world.clock;
  bar(world, door);
}
