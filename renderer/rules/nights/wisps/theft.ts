/** Ghosts steal from a hero's line, and heroes win it back. Nothing stolen is lost for good. */
import { DIRECTIONS } from '../../../maze/direction';
import { TILE, type Maze, type Tile } from '../../../maze/maze';
import { neighbour } from '../../../maze/moves';
import { boxesOverlap, isDangerous } from '../../collisions';
import { tileAt, tileBehind } from '../../movement';
import type { Hero } from '../../world';
import type { Line, Nights } from '../state';
import { isOverhead } from '../stunts';
import { befriend, lineOf, putToSleep } from './lines';

/** A dangerous ghost takes the wisp that it touches, and all behind it. Corn hides them. */
export function robLine(game: Nights, { members, id: seat }: Line): void {
  const {
    wisps,
    board: { maze },
  } = game;
  for (const ghost of game.ghosts) {
    if (!isDangerous(ghost)) continue;
    const rank = members.findIndex(
      (member) =>
        boxesOverlap(maze, ghost, wisps[member]!) &&
        !isByCorn(maze, tileAt(maze, wisps[member]!)) &&
        !isOverhead(game, seat, wisps[member]!),
    );
    if (rank < 0) continue;
    const stolen = members.splice(rank);
    for (const member of stolen) wisps[member]!.state = 'stolen';
    lineOf(game, 'ghost', ghost.index).members.push(...stolen);
    const at = { x: ghost.x, y: ghost.y };
    game.events.push({ type: 'wisps-stolen', seat, ghost: ghost.index, at, count: stolen.length });
  }
}

function isByCorn(maze: Maze, tile: Tile): boolean {
  return [tile, ...DIRECTIONS.map((dir) => neighbour(maze, tile, dir))].some(
    (it) => maze.tiles[it] === TILE.corn,
  );
}

/** From a frightened ghost's line, each wisp that a hero runs through. */
export function winBack(game: Nights, hero: Hero, { members }: Line): void {
  const rank = members.findIndex((it) => boxesOverlap(game.board.maze, hero, game.wisps[it]!));
  if (rank >= 0) befriend(game, hero, members.splice(rank, 1)[0]!, 'wisp-regained');
}

export function freeAll(game: Nights, hero: Hero, ghost: number): void {
  for (const member of lineOf(game, 'ghost', ghost).members.splice(0))
    befriend(game, hero, member, 'wisp-regained');
}

/** Without a pumpkin there could be no winning back, so the ghosts lose their grip instead. */
export function letSlip(game: Nights, { members, id }: Line): void {
  const ghost = game.ghosts[id]!;
  if (game.clock % game.tuning.wisps!.slipTicks !== 0 || !isDangerous(ghost)) return;
  if (game.food.includes(TILE.pumpkin)) return;
  const member = members.pop()!;
  putToSleep(game, [member], tileBehind(game.board.maze, ghost));
  const { x, y } = game.wisps[member]!;
  game.events.push({ type: 'wisp-slipped', at: { x, y } });
}
