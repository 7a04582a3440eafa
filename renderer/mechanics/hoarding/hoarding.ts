/** Miser pockets sleeping wisps until its purse is full, and then runs. Only a ring's flash bites it. */
import * as z from 'zod/mini';
import { TILE, type Point } from '../../maze/maze';
import { boxesOverlap, isDangerous } from '../../rules/collisions';
import { defineMechanic } from '../../rules/mechanic';
import { between } from '../../rules/schema';
import { nearestHero, squaredDistance } from '../../rules/targets';
import { STEPS_PER_TILE } from '../../rules/units';
import type { Active, Ghost, World } from '../../rules/world';
import { RINGS } from '../rings/rings';
import { countHeldBy, enthral } from '../wisps/lines';
import type { Wisp } from '../wisps/state';
import { WISPS } from '../wisps/wisps';

const tuning = z.object({ purse: between(1, 50) });

type Hoarding = Active<z.infer<typeof tuning>, undefined>;

declare module '../../rules/events' {
  interface EventsByRules {
    hoarding: { type: 'wisp-pocketed'; ghost: number; at: Point };
  }
}

export const HOARDING = defineMechanic({
  id: 'hoarding',
  tiles: [TILE.miser],
  needs: [RINGS],
  tuning,
  usual: { purse: 10 },
  on: {
    beforeMoves(self) {
      for (const ghost of self.world.ghosts) if (ghost.kind === 'miser') scrounge(self, ghost);
    },
    isHeldFast: ({ world, tuning: { purse } }, member) =>
      WISPS.of(world).state.lines.some(
        ({ leader, id, members }) =>
          leader === 'ghost' &&
          world.ghosts[id]!.kind === 'miser' &&
          members.slice(0, purse).includes(member),
      ),
  },
});

function scrounge({ world, tuning: { purse } }: Hoarding, miser: Ghost): void {
  const flock = WISPS.of(world);
  const { wisps } = flock.state;
  const sleeper =
    countHeldBy(flock, miser.index) < purse ? nearestSleeper(wisps, miser) : undefined;
  const to = sleeper ? { x: sleeper.x, y: sleeper.y } : boltHole(world, miser);
  miser.orders = { type: 'go', to };
  if (!sleeper || !isDangerous(miser) || !boxesOverlap(world.board.maze, miser, sleeper)) return;
  enthral(flock, miser.index, wisps.indexOf(sleeper));
  world.events.push({ type: 'wisp-pocketed', ghost: miser.index, at: { ...to } });
}

function nearestSleeper(wisps: readonly Wisp[], to: Point): Wisp | undefined {
  let nearest: Wisp | undefined;
  for (const wisp of wisps)
    if (
      wisp.state === 'asleep' &&
      (!nearest || squaredDistance(wisp, to) < squaredDistance(nearest, to))
    )
      nearest = wisp;
  return nearest;
}

/** The corner that is farthest from the nearest hero. */
function boltHole(world: World, miser: Ghost): Point {
  const { width, height } = world.board.maze;
  const from = nearestHero(world, miser) ?? world.heroes[0]!;
  const farEnd = (at: number, tiles: number): number => {
    const end = (tiles - 1) * STEPS_PER_TILE;
    return 2 * at < end ? end : 0;
  };
  return { x: farEnd(from.x, width), y: farEnd(from.y, height) };
}
