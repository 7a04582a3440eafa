import { TILE, tilesOfKind, type Tile } from '../maze/maze';
import { countSweetTowardsRelease } from './crypt';
import { startFright } from './fright';
import { award } from './score';
import { POINTS } from './tuning';
import { hasFood, type Hero, type World } from './world';

export function layOutFood(world: World): void {
  const { maze } = world.board;
  world.food = Array.from(maze.tiles, (kind) =>
    Number(kind === TILE.sweet || kind === TILE.pumpkin),
  );
  world.sweetsAtStart = tilesOfKind(maze, TILE.sweet).length;
  world.sweetsLeft = world.sweetsAtStart;
}

export function eatAt(world: World, hero: Hero, tile: Tile): void {
  if (!hasFood(world, tile)) return;
  world.food[tile] = 0;
  if (world.board.maze.tiles[tile] === TILE.pumpkin) {
    award(world, hero, POINTS.pumpkin);
    startFright(world);
    world.events.push({ type: 'pumpkin-eaten', seat: hero.seat, tile });
  } else {
    award(world, hero, POINTS.sweet);
    world.sweetsLeft--;
    countSweetTowardsRelease(world);
    world.events.push({ type: 'sweet-eaten', seat: hero.seat, tile });
  }
}
