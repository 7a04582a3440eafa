/** Where a keeper strikes. Each attack has its own shape, aimed by where a hero is heading. */
import { isHorizontal, opposite, type Direction } from '../../maze/direction';
import { gridDistance, pointAt, type Tile } from '../../maze/maze';
import { exitsOf, leadsTo, type Lanes } from '../../maze/moves';
import { pick } from '../../maze/random';
import { waysOn } from '../../rules/greedy';
import { tileAhead } from '../../rules/movement';
import type { Hero, World } from '../../rules/world';

/** In tiles: how far from the hero the stray embers fall, and how far a sweep reaches. */
const SCATTER = { from: 4, to: 9 };
const SWEEP_REACH = 32;
/** In moves ahead of the hero, which is about where it will be once the warning is over. */
const FURROW = { from: 4, to: 10 };

type Attack = (world: World, hero: Hero) => Tile[];

/** One on the hero, and two where the hero might run to. */
const embers: Attack = (world, hero) => {
  const { maze, lanes, outdoors } = world.board;
  const here = tileAhead(maze, hero);
  const from = pointAt(maze, here);
  const around = outdoors.filter((tile) => {
    const distance = gridDistance(pointAt(maze, tile), from);
    return distance >= SCATTER.from && distance <= SCATTER.to;
  });
  const strays = around.length > 0 ? [pick(world.random, around), pick(world.random, around)] : [];
  return within(lanes, [here, ...strays], 1);
};

function sweep({ board: { maze, outdoors } }: World, hero: Hero, isAcross: boolean): Tile[] {
  const from = pointAt(maze, tileAhead(maze, hero));
  const [fixed, swept] = isAcross ? (['y', 'x'] as const) : (['x', 'y'] as const);
  return outdoors.filter((tile) => {
    const at = pointAt(maze, tile);
    return at[fixed] === from[fixed] && Math.abs(at[swept] - from[swept]) <= SWEEP_REACH;
  });
}

/** The whole row or column that the hero is running along. */
const scythe: Attack = (world, hero) => sweep(world, hero, isHorizontal(hero.dir));

const cross: Attack = (world, hero) => [...sweep(world, hero, true), ...sweep(world, hero, false)];

/** Along the lane ahead and round its corners, as far as a hero who goes straight where it can. */
const furrow: Attack = ({ board: { maze, lanes }, random }, hero) => {
  const tiles = [tileAhead(maze, hero)];
  if (hero.effort === 0) return within(lanes, tiles, 1);
  let dir: Direction = hero.dir;
  while (tiles.length <= FURROW.to) {
    const ways = waysOn(lanes, tiles.at(-1)!, opposite(dir));
    if (ways.length === 0) break;
    dir = ways.includes(dir) ? dir : pick(random, ways);
    tiles.push(leadsTo(lanes, tiles.at(-1)!, dir));
  }
  return tiles.slice(FURROW.from);
};

const furrowAndEmbers: Attack = (world, hero) => [...furrow(world, hero), ...embers(world, hero)];

/** A plan names one for each phase. */
export const ATTACKS = { embers, scythe, cross, furrow, 'furrow-and-embers': furrowAndEmbers };

/** Those tiles, and all that are no more than so many moves from one. */
export function within(lanes: Lanes, tiles: readonly Tile[], moves: number): Tile[] {
  const onward = (tile: Tile): Tile[] =>
    exitsOf(lanes, tile).map((way) => leadsTo(lanes, tile, way));
  const wider = [...new Set(tiles.flatMap((tile) => [tile, ...onward(tile)]))];
  return moves > 1 ? within(lanes, wider, moves - 1) : wider;
}
