/** Where the king's fire falls. Each phase has its own shapes, aimed by where a hero is heading. */
import { isHorizontal } from '../../../maze/direction';
import { gridDistance, placeOf, type Tile } from '../../../maze/maze';
import { exitsOf, leadsTo } from '../../../maze/moves';
import { pick } from '../../../maze/random';
import { tileAhead } from '../../movement';
import type { Hero } from '../../world';
import type { Nights } from '../state';

/** In tiles: how far from the hero the stray embers fall, and how far a sweep reaches. */
const SCATTER = { from: 4, to: 9 };
const SWEEP_REACH = 32;

type Attack = (game: Nights, hero: Hero) => Tile[];

/** One on the hero, and two where the hero might run to. */
const embers: Attack = (game, hero) => {
  const { maze, lanes, outdoors } = game.board;
  const here = tileAhead(maze, hero);
  const from = placeOf(maze, here);
  const around = outdoors.filter((tile) => {
    const distance = gridDistance(placeOf(maze, tile), from);
    return distance >= SCATTER.from && distance <= SCATTER.to;
  });
  const strays = around.length > 0 ? [pick(game.random, around), pick(game.random, around)] : [];
  return [here, ...strays].flatMap((tile) => [
    tile,
    ...exitsOf(lanes, tile).map((way) => leadsTo(lanes, tile, way)),
  ]);
};

function sweep({ board: { maze, outdoors } }: Nights, hero: Hero, isAcross: boolean): Tile[] {
  const from = placeOf(maze, tileAhead(maze, hero));
  const [fixed, swept] = isAcross ? (['y', 'x'] as const) : (['x', 'y'] as const);
  return outdoors.filter((tile) => {
    const at = placeOf(maze, tile);
    return at[fixed] === from[fixed] && Math.abs(at[swept] - from[swept]) <= SWEEP_REACH;
  });
}

/** The whole row or column that the hero is running along. */
const scythe: Attack = (game, hero) => sweep(game, hero, isHorizontal(hero.dir));

const cross: Attack = (game, hero) => [...sweep(game, hero, true), ...sweep(game, hero, false)];

/** By phase. */
export const ATTACKS: readonly Attack[] = [embers, scythe, cross];
