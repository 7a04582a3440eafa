/** For a hero who is alone, time slows just before a ghost would hit. Ticks go on as ever. */
import * as z from 'zod/mini';
import { gridDistance, type Point, type Tile } from '../../maze/maze';
import { isOpen, leadsTo } from '../../maze/moves';
import { isDangerous } from '../../rules/collisions';
import { defineMechanic } from '../../rules/mechanic';
import { tileAhead } from '../../rules/movement';
import { count, percent, ticks } from '../../rules/schema';
import { seconds, type Tenths } from '../../rules/units';
import { seatsIn, type Actor, type Ghost, type Hero, type World } from '../../rules/world';

/** From this far apart, slowed time leaves a person just long enough to turn away. */
const IMMINENT: Tenths = 27;

declare module '../../rules/events' {
  interface EventsByRules {
    mercy: { type: 'time-slowed'; at: Point };
  }
}

export const MERCY = defineMechanic({
  id: 'mercy',
  tuning: z.object({ percent, slowTicks: ticks, restTicks: ticks, slowsHunter: z.boolean() }),
  usual: { percent: 35, slowTicks: seconds(0.5), restTicks: seconds(3), slowsHunter: true },
  state: { schema: z.object({ slowUntil: count }), atDusk: () => ({ slowUntil: 0 }) },
  on: {
    atLineUp({ state }) {
      state.slowUntil = 0;
    },
    paceOfTime: ({ world, tuning, state }, pace) =>
      world.clock < state.slowUntil ? tuning.percent : pace,
    whilePlaying({ world, tuning, state }) {
      const { clock, heroes, ghosts } = world;
      if (state.slowUntil > 0 && clock < state.slowUntil + tuning.restTicks) return;
      const hero = heroes[0]!;
      const ghost = ghosts.find((it) => isDangerous(it) && wouldHit(world, hero, it));
      if (!ghost || clock < hero.safeUntil || seatsIn(world).length > 1) return;
      state.slowUntil = clock + tuning.slowTicks;
      world.events.push({ type: 'time-slowed', at: { x: ghost.x, y: ghost.y } });
    },
  },
});

export function isTimeSlow(world: World): boolean {
  return world.clock < (MERCY.in(world)?.state.slowUntil ?? 0);
}

/** Whether the two are making for the same tile, other than as hunter and hunted. */
function wouldHit(world: World, hero: Hero, ghost: Ghost): boolean {
  if (gridDistance(hero, ghost) > IMMINENT || (hero.effort > 0 && hero.dir === ghost.dir))
    return false;
  const ahead = tilesAhead(world, hero);
  return tilesAhead(world, ghost).some((tile) => ahead.includes(tile));
}

function tilesAhead({ board: { maze, lanes } }: World, actor: Actor): Tile[] {
  const next = tileAhead(maze, actor);
  const goesOn = actor.effort > 0 && isOpen(lanes, next, actor.dir);
  return goesOn ? [next, leadsTo(lanes, next, actor.dir)] : [next];
}
