import { TILE, tilesOfKind, type Tile } from '../maze/maze';
import { countSweetTowardsRelease } from './crypt';
import { startFright } from './fright';
import { award } from './score';
import { POINTS } from './tuning';
import { FOOD, hasFood, hasPumpkin, type Hero, type World } from './world';

export function layOutFood(world: World): void {
  const { maze } = world.board;
  world.food = Array.from(maze.tiles, (kind) =>
    kind === TILE.sweet ? FOOD.sweet : kind === TILE.pumpkin ? FOOD.pumpkin : FOOD.none,
  );
  world.sweetsAtStart = tilesOfKind(maze, TILE.sweet).length;
  world.sweetsLeft = world.sweetsAtStart;
}

export function eatAt(world: World, hero: Hero, tile: Tile): void {
  if (!hasFood(world, tile)) return;
  const isPumpkin = hasPumpkin(world, tile);
  world.food[tile] = FOOD.none;
  if (isPumpkin) {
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
