/** Hands rise from graves after a warning, and hold whoever is there until they sink. */
import { TILE, type Tile } from '../../../maze/maze';
import { isAloft } from '../../collisions';
import { centreOf, tileAt } from '../../movement';
import { squaredDistance } from '../../targets';
import type { Tenths, Ticks } from '../../units';
import type { Ghost, Hero } from '../../world';
import { landmarksOf } from '../landmarks';
import type { Nights } from '../state';

/** Each grave is this much later than its neighbour on the left or above, so they rise in waves. */
const RIPPLE_TICKS = 11;
/** Someone farther than this from the middle of the grave slips through the fingers. */
const REACH: Tenths = 3;
const HEARD_WITHIN: Tenths = 50;

export interface GraveMood {
  mood: 'quiet' | 'stirring' | 'holding';
  /** How long it has been so. */
  ticks: Ticks;
}

/** It goes by the clock alone, so a player can learn it and it needs no state. */
export function moodOfGrave({ tuning, clock, board }: Nights, tile: Tile): GraveMood {
  const { quietTicks, stirTicks, holdTicks } = tuning.places!;
  const period = quietTicks + stirTicks + holdTicks;
  const { width } = board.maze;
  const delay = (((tile % width) + Math.floor(tile / width)) * RIPPLE_TICKS) % period;
  const ticks = Math.max(0, clock - delay) % period;
  if (ticks < quietTicks) return { mood: 'quiet', ticks };
  if (ticks < quietTicks + stirTicks) return { mood: 'stirring', ticks: ticks - quietTicks };
  return { mood: 'holding', ticks: ticks - quietTicks - stirTicks };
}

/** Eyes have nothing to take hold of. */
export function isHeld(game: Nights, actor: Hero | Ghost): boolean {
  const { maze } = game.board;
  const tile = tileAt(maze, actor);
  if (maze.tiles[tile] !== TILE.grave || isAloft(actor)) return false;
  if ('state' in actor && actor.state === 'eyes') return false;
  const isInReach = squaredDistance(actor, centreOf(maze, tile)) <= REACH ** 2;
  return isInReach && moodOfGrave(game, tile).mood === 'holding';
}

export function reportGraves(game: Nights): void {
  const { maze } = game.board;
  const { graves } = landmarksOf(maze);
  if (graves.length === 0) return;
  const held = [...game.heroes, ...game.ghosts].filter((actor) => isHeld(game, actor));
  const grabs = [...new Set(held.map((actor) => tileAt(maze, actor)))];
  for (const tile of grabs)
    if (!game.grabs.includes(tile)) game.events.push({ type: 'hand-grabbed', tile });
  game.grabs = grabs;

  for (const tile of graves) {
    const { mood, ticks } = moodOfGrave(game, tile);
    if (mood !== 'stirring' || ticks > 0) continue;
    if (
      game.heroes.some((hero) => squaredDistance(hero, centreOf(maze, tile)) <= HEARD_WITHIN ** 2)
    )
      game.events.push({ type: 'grave-stirred', tile });
  }
}
