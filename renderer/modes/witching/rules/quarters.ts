/** A quarter that is down to its last sweets crumbles, and then regrows in its next shape. */
import { TILE, type Point, type Tile, type TileKind } from '../../../maze/maze';
import { sendHome } from '../../../rules/crypt';
import { centreOf, tileAhead, tileAt, tileBehind } from '../../../rules/movement';
import { award } from '../../../rules/score';
import { squaredDistance } from '../../../rules/targets';
import type { Hero } from '../../../rules/world';
import { isFrenzy } from './clock';
import { QUARTER, QUARTER_AREA, QUARTERS, tilesOf, type Quarter } from './frame';
import { growthOf, reshape, sowWisps, wokenIn } from './growths';
import type { Hour } from './state';
import { layTrail, sweetsIn } from './trail';

const MIDDLE = Math.floor(QUARTER_AREA / 2) - QUARTER.width / 2;

export function countRegrowths({ quarters }: Pick<Hour, 'quarters'>): number {
  return quarters.reduce((sum, { regrowths }) => sum + regrowths, 0);
}

/** After everyone has moved. */
export function advanceQuarters(game: Hour): void {
  const mayBeBare = game.events.some(
    ({ type }) => type === 'sweet-eaten' || type === 'tiles-changed',
  );
  for (const quarter of QUARTERS) {
    const { crumbling } = game.quarters[quarter]!;
    if (crumbling && game.clock >= crumbling.until) regrowUnlessInTheWay(game, quarter);
    else if (!crumbling && mayBeBare && sweetsIn(game, quarter).length <= game.plan.hour.lastSweets)
      crumble(game, quarter);
  }
}

function crumble(game: Hour, quarter: Quarter): void {
  const { clock, plan, board } = game;
  const { crumbleTicks, frenzyCrumbleTicks, quarterPoints } = plan.hour;
  const until = clock + (isFrenzy(game) ? frenzyCrumbleTicks : crumbleTicks);
  game.quarters[quarter]!.crumbling = { since: clock, until };

  // A bell may have put something in the last sweet's place.
  const bite = game.events.findLast(
    (event) => event.type === 'sweet-eaten' && tilesOf(quarter).includes(event.tile),
  );
  const hero =
    game.heroes.find(({ seat }) => bite?.type === 'sweet-eaten' && seat === bite.seat) ??
    heroNearest(game, centreOf(board.maze, tilesOf(quarter)[MIDDLE]!));
  const { seat, x, y } = hero;
  const points = quarterPoints * game.tempo;
  award(game, hero, points);
  game.events.push({ type: 'quarter-cleared', quarter, seat, at: { x, y }, points });
  layTrail(game, hero, quarter);
}

function regrowUnlessInTheWay(game: Hour, quarter: Quarter): void {
  const { clock, plan, board } = game;
  const { maze } = board;
  const state = game.quarters[quarter]!;
  const { tiles } = growthOf(game, quarter, 1);
  const becomesWall = (tile: Tile): boolean => tiles[tilesOf(quarter).indexOf(tile)] === TILE.wall;
  const inTheWay = game.heroes.filter(
    (hero) =>
      hero.caughtAt === null && [tileBehind, tileAhead].some((end) => becomesWall(end(maze, hero))),
  );
  if (inTheWay.length > 0 && clock < state.crumbling!.until + plan.hour.patienceTicks) return;

  for (const hero of inTheWay)
    hero.safeUntil = Math.max(hero.safeUntil, clock + plan.hour.shovedSafeTicks);
  for (const ghost of game.ghosts) {
    if (ghost.state !== 'roaming' || !becomesWall(tileAt(maze, ghost))) continue;
    const [at, points] = [{ x: ghost.x, y: ghost.y }, plan.hour.burialPoints];
    award(game, heroNearest(game, at), points);
    sendHome(game, ghost);
    game.events.push({ type: 'ghost-buried', at, points });
  }

  state.regrowths++;
  state.crumbling = null;
  const shape = tilesOf(quarter).map((tile, spot) => [tile, tiles[spot] as TileKind] as const);
  reshape(game, new Map([...shape, ...wokenIn(game, quarter)]));
  sowWisps(game, quarter);
  const at = centreOf(maze, tilesOf(quarter)[MIDDLE]!);
  game.events.push({ type: 'quarter-regrown', quarter, at });
}

function heroNearest({ heroes }: Hour, to: Point): Hero {
  return heroes.reduce((a, b) => (squaredDistance(b, to) < squaredDistance(a, to) ? b : a));
}
