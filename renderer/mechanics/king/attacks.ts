/** Where the king's fire falls. Each attack has its own shape, aimed by where a hero is heading. */
import { isHorizontal } from '../../maze/direction';
import { gridDistance, pointAt, type Tile } from '../../maze/maze';
import { exitsOf, leadsTo } from '../../maze/moves';
import { pick } from '../../maze/random';
import { tileAhead } from '../../rules/movement';
import type { Hero, World } from '../../rules/world';

/** In tiles: how far from the hero the stray embers fall, and how far a sweep reaches. */
const SCATTER = { from: 4, to: 9 };
const SWEEP_REACH = 32;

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
  return [here, ...strays].flatMap((tile) => [
    tile,
    ...exitsOf(lanes, tile).map((way) => leadsTo(lanes, tile, way)),
  ]);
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

/** A plan names one for each phase. */
export const ATTACKS = { embers, scythe, cross };
