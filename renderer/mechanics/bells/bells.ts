/** In a game of one night, a bell rings every so often and brings a twist. It goes by the play clock. */
import * as z from 'zod/mini';
import { landmarks } from '../../maze/landmarks';
import { TILE, type TileKind } from '../../maze/maze';
import { ghostsAtStart } from '../../rules/ghost';
import { defineMechanic, without } from '../../rules/mechanic';
import { retune } from '../../rules/nights';
import { between, idIn, listOf } from '../../rules/schema';
import { seconds, type Ticks } from '../../rules/units';
import type { World } from '../../rules/world';
import { COVER, forgetSightings } from '../cover/cover';
import { DARKNESS } from '../darkness/darkness';

/** By twist, the tiles that it wakes. */
export const TWISTS = {
  ghost: [],
  darkness: [],
  graves: [TILE.grave],
  corn: [TILE.corn],
  doors: [TILE.revolvingDoor],
  currents: [TILE.currentUp, TILE.currentLeft, TILE.currentDown, TILE.currentRight],
} satisfies Record<string, TileKind[]>;

export type Twist = keyof typeof TWISTS;

const tuning = z.object({
  everyTicks: between(1, seconds(120)),
  twists: listOf(idIn(TWISTS), 8),
  /** The maze's others wait for a bell. So does any darkness that the plan lists. */
  firstGhosts: between(0, 5),
});

type BellsTuning = z.infer<typeof tuning>;

declare module '../../rules/moments' {
  interface Moments {
    onBell(twist: Twist): void;
  }
}

declare module '../../rules/events' {
  interface EventsByRules {
    bells: { type: 'bell-rang'; twist: Twist };
  }
}

export const BELLS = defineMechanic({
  id: 'bells',
  isLeading: true,
  needs: [COVER],
  tuning,
  usual: { everyTicks: seconds(60), twists: [], firstGhosts: 2 },
  fit: ({ plan, saved, tuning: bells }) => ({
    bells: ghostsBy(bells, Infinity) <= landmarks(plan.maze, TILE.ghostStart).length,
    'ghosts.length': saved.ghosts.length === ghostsBy(bells, saved.clock),
  }),
  on: {
    tune: ({ world }, setting) =>
      twistsSoFar(world).includes('darkness') ? setting : without(setting, DARKNESS),
    atLineUp: (self) => void self.world.ghosts.splice(ghostsBy(self.tuning, self.world.clock)),
    whilePlaying({ world, tuning: { twists, everyTicks } }) {
      const twist = twists[world.clock / everyTicks - 1];
      if (twist) ring(world, twist);
    },
  },
});

function twistsBy({ twists, everyTicks }: BellsTuning, clock: Ticks): Twist[] {
  return twists.slice(0, Math.floor(clock / everyTicks));
}

function ghostsBy(bells: BellsTuning, clock: Ticks): number {
  return bells.firstGhosts + twistsBy(bells, clock).filter((it) => it === 'ghost').length;
}

export function twistsSoFar(world: World): Twist[] {
  return twistsBy(BELLS.of(world).tuning, world.clock);
}

function ring(world: World, twist: Twist): void {
  if (twist === 'ghost') world.ghosts.push(ghostsAtStart(world)[world.ghosts.length]!);
  for (const hear of world.schedule.onBell ?? []) hear(twist);
  retune(world);
  forgetSightings(COVER.of(world));
  world.events.push({ type: 'bell-rang', twist });
}
