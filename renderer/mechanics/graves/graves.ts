/** Hands rise from graves after a warning, and hold whoever is there until they sink. */
import * as z from 'zod/mini';
import { landmarks } from '../../maze/landmarks';
import { kindOf, TILE, type Tile } from '../../maze/maze';
import { isAloft } from '../../rules/collisions';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf, tileAt } from '../../rules/movement';
import * as core from '../../rules/schema';
import { squaredDistance } from '../../rules/targets';
import { seconds, type Tenths, type Ticks } from '../../rules/units';
import type { Active, Ghost, Hero } from '../../rules/world';

/** Each grave is this much later than its neighbour on the left or above, so they rise in waves. */
const RIPPLE_TICKS = 11;
/** Someone farther than this from the middle of the grave slips through the fingers. */
const REACH: Tenths = 3;
const HEARD_WITHIN: Tenths = 50;
/** In tiles. A pilot goes this far round a hand, unless it is so far off that it will have sunk. */
const SHUNNED = { toll: 4, within: 6 };

/** A grave lies quiet, stirs, and then holds, round and round. */
const tuning = z.object({ quietTicks: core.ticks, stirTicks: core.ticks, holdTicks: core.ticks });
/** The graves whose hands have someone. */
const state = z.object({ grabs: core.listOf(core.tile, kindOf(TILE.grave).limit!) });

export type Graves = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    graves: /** A stirring is reported only of one that a hero is near. */
    { type: 'grave-stirred' | 'hand-grabbed'; tile: Tile };
  }
}

export const GRAVES = defineMechanic({
  id: 'graves',
  tiles: [TILE.grave],
  tuning,
  usual: { quietTicks: seconds(1.7), stirTicks: seconds(0.8), holdTicks: seconds(0.9) },
  state: { schema: state, atDusk: () => ({ grabs: [] }) },
  on: {
    atLineUp(self) {
      self.state.grabs = [];
    },
    paceOf: (self, pace, actor) => (isHeld(self, actor) ? 0 : pace),
    afterMoves: report,

    tollOf(self, tile, distance) {
      const isNear = self.world.board.maze.tiles[tile] === TILE.grave && distance < SHUNNED.within;
      return isNear && moodOfGrave(self, tile).mood !== 'quiet' ? SHUNNED.toll : undefined;
    },
  },
});

interface GraveMood {
  mood: 'quiet' | 'stirring' | 'holding';
  /** How long it has been so. */
  ticks: Ticks;
}

/** It goes by the clock alone, so a player can learn it and it needs no state. */
export function moodOfGrave(self: Graves, tile: Tile): GraveMood {
  const { quietTicks, stirTicks, holdTicks } = self.tuning;
  const { clock, board } = self.world;
  const period = quietTicks + stirTicks + holdTicks;
  const { width } = board.maze;
  const delay = (((tile % width) + Math.floor(tile / width)) * RIPPLE_TICKS) % period;
  const ticks = Math.max(0, clock - delay) % period;
  if (ticks < quietTicks) return { mood: 'quiet', ticks };
  if (ticks < quietTicks + stirTicks) return { mood: 'stirring', ticks: ticks - quietTicks };
  return { mood: 'holding', ticks: ticks - quietTicks - stirTicks };
}

/** Eyes have nothing to take hold of. */
function isHeld(self: Graves, actor: Hero | Ghost): boolean {
  const { maze } = self.world.board;
  const tile = tileAt(maze, actor);
  if (maze.tiles[tile] !== TILE.grave || isAloft(actor)) return false;
  if ('state' in actor && actor.state === 'eyes') return false;
  const isInReach = squaredDistance(actor, centreOf(maze, tile)) <= REACH ** 2;
  return isInReach && moodOfGrave(self, tile).mood === 'holding';
}

function report(self: Graves): void {
  const { heroes, ghosts, events, board } = self.world;
  const { maze } = board;
  const graves = landmarks(maze, TILE.grave);
  if (graves.length === 0) return;
  const held = [...heroes, ...ghosts].filter((actor) => isHeld(self, actor));
  const grabs = [...new Set(held.map((actor) => tileAt(maze, actor)))];
  for (const tile of grabs)
    if (!self.state.grabs.includes(tile)) events.push({ type: 'hand-grabbed', tile });
  self.state.grabs = grabs;

  for (const tile of graves) {
    const { mood, ticks } = moodOfGrave(self, tile);
    if (mood !== 'stirring' || ticks > 0) continue;
    const isNear = (hero: Hero): boolean =>
      squaredDistance(hero, centreOf(maze, tile)) <= HEARD_WITHIN ** 2;
    if (heroes.some(isNear)) events.push({ type: 'grave-stirred', tile });
  }
}
