/** A hero can always push through a revolving door, and it swings to bar that way to ghosts. */
import { DOWN, isHorizontal, LEFT, RIGHT, UP } from '../../../maze/direction';
import { TILE, tilesOfKind, type Tile } from '../../../maze/maze';
import type { Hero } from '../../world';
import type { Nights, RevolvingDoor } from '../state';

/** By whether a door's turns are even or odd. */
const BARS = [(1 << LEFT) | (1 << RIGHT), (1 << UP) | (1 << DOWN)];

export function hangDoors(game: Nights): void {
  const tiles = game.tuning.places ? tilesOfKind(game.board.maze, TILE.revolvingDoor) : [];
  game.doors = tiles.map((tile) => ({ tile, turns: 0, turnedAt: game.clock }));
  barWays(game);
}

/** Tells the core's ghosts how the doors stand. */
export function barWays(game: Nights): void {
  game.barred = game.doors.length > 0 ? new Uint8Array(game.board.maze.tiles.length) : null;
  for (const { tile, turns } of game.doors) game.barred![tile] = BARS[turns % 2]!;
}

export function pushDoor(game: Nights, { seat, dir }: Hero, tile: Tile): void {
  const door = game.doors.find((it) => it.tile === tile);
  if (!door) return;
  const barsAlready = (door.turns % 2 === 0) === isHorizontal(dir);
  turn(game, door, barsAlready ? 2 : 1);
  game.events.push({ type: 'door-pushed', seat, tile });
}

export function turnIdleDoors(game: Nights): void {
  for (const door of game.doors)
    if (game.clock - door.turnedAt >= game.tuning.places!.doorTicks) turn(game, door, 1);
}

function turn(game: Nights, door: RevolvingDoor, quarters: number): void {
  door.turns += quarters;
  door.turnedAt = game.clock;
  game.barred![door.tile] = BARS[door.turns % 2]!;
}
