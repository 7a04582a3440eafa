/** Changing the maze in the middle of play. */
import { boardOf } from '../maze/board';
import type { Tile, TileKind } from '../maze/maze';
import { exitsOf, leadsTo, WAYS, type Lanes } from '../maze/moves';
import { headHome, leaveCrypt } from './crypt';
import { steerGhost } from './ghost-steering';
import { lanesOfHero } from './hero';
import { runAll } from './moments';
import { centreOf, isLeaping, putOn, stop, tileAhead, tileAt, tileBehind } from './movement';
import { layFood } from './pickups';
import { squaredDistance } from './targets';
import type { Actor, Ghost, World } from './world';

/**
 * Each changed tile gets the pickup of its new kind. The starts of heroes and ghosts have to stay,
 * and keeping the maze connected is up to the caller.
 */
export function changeTiles(world: World, changes: ReadonlyMap<Tile, TileKind>): void {
  const { maze } = world.board;
  const marks = [...maze.tiles];
  for (const [tile, kind] of changes) {
    marks[tile] = kind;
    layFood(world, tile, kind);
  }
  world.board = boardOf({ ...maze, tiles: marks.join('') });
  for (const hero of world.heroes) keepOnLanes(world, hero, lanesOfHero(world, hero));
  for (const ghost of world.ghosts) {
    keepOnLanes(world, ghost, world.board.cryptLanes);
    if (ghost.effort === 0) setOffAgain(world, ghost);
  }
  runAll(world.schedule.onTilesChanged);
  world.events.push({ type: 'tiles-changed', tiles: [...changes.keys()] });
}

/** An actor whose move or ground has gone is stood on the nearest tile that has a way out. */
export function keepOnLanes({ board }: World, actor: Actor, lanes: Lanes): void {
  const { maze, outdoors, ghostStarts } = board;
  const [from, to, here] = [tileBehind(maze, actor), tileAhead(maze, actor), tileAt(maze, actor)];
  const isItsMove = (way: number): boolean =>
    WAYS[way]!.isLeap === isLeaping(actor) && leadsTo(lanes, from, way) === to;
  if (actor.effort > 0 && exitsOf(lanes, from).some(isItsMove)) return;

  const isGround = (tile: Tile): boolean =>
    exitsOf(lanes, tile).length > 0 || ghostStarts.includes(tile);
  const distanceTo = (tile: Tile): number => squaredDistance(centreOf(maze, tile), actor);
  const refuge =
    [here, from, to].find(isGround) ??
    outdoors.reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a));
  stop(actor);
  putOn(actor, maze, refuge);
}

/** A ghost steers only on reaching a centre, so one that stands still has to be told. */
function setOffAgain(world: World, ghost: Ghost): void {
  if (ghost.state === 'eyes') headHome(world, ghost);
  else if (ghost.state === 'leaving') leaveCrypt(world, ghost);
  else if (ghost.state === 'roaming') steerGhost(world, ghost, null);
}
