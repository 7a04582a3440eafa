/** Whether a hero who never slips can get to a gate ahead of the gloom, with no ring to drive it back. */
import FlatQueue from 'flatqueue';
import { TILE, type Maze, type Tile } from './maze';
import { costOf, exitsOf, leadsTo, type Lanes } from './moves';

/**
 * The worst gloom that a maze of one's own is played with, which a test holds the mechanic to. It begins
 * `lead` tiles behind. Its share of the hero's speed goes from `least` to `most` while the hero walks
 * `quickensOver` tiles, and is `most` whenever it is over `mostLead` behind.
 */
export const WORST_GLOOM = { lead: 14, mostLead: 30, least: 0.15, most: 0.85, quickensOver: 75 };

/** `depths` are by tile: how far the gloom has to come. The moment that a hero can bear in it is left to spare. */
export function canOutrun(maze: Maze, lanes: Lanes, depths: Int32Array, start: Tile): boolean {
  const { lead, mostLead, least, most, quickensOver } = WORST_GLOOM;
  const isPassed = new Uint8Array(lanes.tileCount);
  const frontier = new FlatQueue<{ tile: Tile; walked: number; front: number }>();
  frontier.push({ tile: start, walked: 0, front: depths[start]! - lead }, 0);
  for (let at = frontier.pop(); at; at = frontier.pop()) {
    if (isPassed[at.tile]) continue;
    if (maze.tiles[at.tile] === TILE.gate) return true;
    isPassed[at.tile] = 1;
    const isFarBehind = depths[at.tile]! - at.front > mostLead;
    for (const way of exitsOf(lanes, at.tile)) {
      const [tile, cost] = [leadsTo(lanes, at.tile, way), costOf(lanes, at.tile, way)];
      const walked = at.walked + cost;
      const hunger = isFarBehind ? 1 : Math.min(1, walked / quickensOver);
      const front = at.front + cost * (least + (most - least) * hunger);
      if (!isPassed[tile] && depths[tile]! >= front) frontier.push({ tile, walked, front }, walked);
    }
  }
  return false;
}
