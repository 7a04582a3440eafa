/**
 * A quarter that is down to its last sweets crumbles, and then regrows in its next shape. The plan holds
 * every shape, so the rules only swap tiles.
 */
import { TILE, type Point, type Tile, type TileKind } from '../../maze/maze';
import { sendHome } from '../../rules/crypt';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf, tileAhead, tileAt, tileBehind } from '../../rules/movement';
import { award } from '../../rules/score';
import { squaredDistance } from '../../rules/targets';
import { seconds } from '../../rules/units';
import type { Hero, World } from '../../rules/world';
import { BELLS, TWISTS } from '../bells/bells';
import { isFrenzy, isFrenzyBeginning, MIDNIGHT } from '../midnight/midnight';
import { TEMPO } from '../tempo/tempo';
import { WISPS } from '../wisps/wisps';
import { framed, HOUR_SIZE, QUARTER, QUARTER_AREA, QUARTERS, tilesOf, type Quarter } from './frame';
import { growthOf, reshape, sowWisps, wokenIn } from './growths';
import { quartersState, quartersTuning, type Quarters } from './state';
import { layTrail, sweetsIn } from './trail';

const MIDDLE = Math.floor(QUARTER_AREA / 2) - QUARTER.width / 2;

export const REGROWING = defineMechanic({
  id: 'quarters',
  isLeading: true,
  needs: [WISPS, BELLS, MIDNIGHT, TEMPO],
  tuning: quartersTuning,
  usual: {
    growths: [],
    lastSweets: 14,
    crumbleTicks: seconds(1.8),
    frenzyCrumbleTicks: seconds(1.2),
    patienceTicks: seconds(2),
    shovedSafeTicks: seconds(1),
    quarterPoints: 100,
    burialPoints: 500,
    wispsPerQuarter: 8,
    frenzyWisps: 11,
    showerWisps: 3,
    mostWisps: 110,
  },
  state: {
    schema: quartersState,
    atDusk: () => ({ quarters: QUARTERS.map(() => ({ regrowths: 0, crumbling: null })) }),
  },
  fit: ({ plan: { maze }, saved }) => ({
    maze: maze.width === HOUR_SIZE.width && [maze.tiles, saved.tiles ?? maze.tiles].every(isFramed),
  }),
  on: {
    atDusk(self) {
      for (const quarter of QUARTERS) sowWisps(self, quarter);
    },
    whilePlaying,
    onBell(self, twist) {
      if (TWISTS[twist].length > 0)
        reshape(self.world, new Map(QUARTERS.flatMap((quarter) => wokenIn(self, quarter))));
    },
  },
  snapshot: (self) => ({ regrowths: countRegrowths(self) }),
});

function isFramed(tiles: string): boolean {
  return (
    tiles ===
    framed(QUARTERS.map((quarter) => tilesOf(quarter).reduce((row, it) => row + tiles[it], '')))
  );
}

export function countRegrowths({ state }: Quarters): number {
  return state.quarters.reduce((sum, { regrowths }) => sum + regrowths, 0);
}

function whilePlaying(self: Quarters): void {
  const { world, tuning, state } = self;
  if (isFrenzyBeginning(world))
    for (const quarter of QUARTERS) sowWisps(self, quarter, tuning.showerWisps);
  const mayBeBare = world.events.some(
    ({ type }) => type === 'sweet-eaten' || type === 'tiles-changed',
  );
  for (const quarter of QUARTERS) {
    const { crumbling } = state.quarters[quarter]!;
    if (crumbling && world.clock >= crumbling.until)
      regrowUnlessInTheWay(self, quarter, world.clock - crumbling.until < tuning.patienceTicks);
    else if (!crumbling && mayBeBare && sweetsIn(world, quarter).length <= tuning.lastSweets)
      crumble(self, quarter);
  }
}

function crumble(self: Quarters, quarter: Quarter): void {
  const { world, tuning, state } = self;
  const { clock, board } = world;
  const until = clock + (isFrenzy(world) ? tuning.frenzyCrumbleTicks : tuning.crumbleTicks);
  state.quarters[quarter]!.crumbling = { since: clock, until };

  // A bell may have put something in the last sweet's place.
  const bite = world.events.findLast(
    (event) => event.type === 'sweet-eaten' && tilesOf(quarter).includes(event.tile),
  );
  const hero =
    world.heroes.find(({ seat }) => bite?.type === 'sweet-eaten' && seat === bite.seat) ??
    heroNearest(world, centreOf(board.maze, tilesOf(quarter)[MIDDLE]!));
  const { seat, x, y } = hero;
  const points = tuning.quarterPoints * TEMPO.of(world).state.tempo;
  award(world, hero, points);
  world.events.push({ type: 'quarter-cleared', quarter, seat, at: { x, y }, points });
  layTrail(self, hero, quarter);
}

function regrowUnlessInTheWay(self: Quarters, quarter: Quarter, isPatient: boolean): void {
  const { world, tuning } = self;
  const { maze } = world.board;
  const { tiles } = growthOf(self, quarter, 1);
  const becomesWall = (tile: Tile): boolean => tiles[tilesOf(quarter).indexOf(tile)] === TILE.wall;
  const inTheWay = world.heroes.filter(
    (hero) =>
      hero.caughtAt === null && [tileBehind, tileAhead].some((end) => becomesWall(end(maze, hero))),
  );
  if (inTheWay.length > 0 && isPatient) return;

  for (const hero of inTheWay)
    hero.safeUntil = Math.max(hero.safeUntil, world.clock + tuning.shovedSafeTicks);
  for (const ghost of world.ghosts) {
    if (ghost.state !== 'roaming' || !becomesWall(tileAt(maze, ghost))) continue;
    const [at, points] = [{ x: ghost.x, y: ghost.y }, tuning.burialPoints];
    award(world, heroNearest(world, at), points);
    sendHome(world, ghost);
    world.events.push({ type: 'ghost-buried', at, points });
  }

  const state = self.state.quarters[quarter]!;
  state.regrowths++;
  state.crumbling = null;
  const shape = tilesOf(quarter).map((tile, spot) => [tile, tiles[spot] as TileKind] as const);
  reshape(world, new Map([...shape, ...wokenIn(self, quarter)]));
  sowWisps(self, quarter);
  world.events.push({
    type: 'quarter-regrown',
    quarter,
    at: centreOf(maze, tilesOf(quarter)[MIDDLE]!),
  });
}

function heroNearest({ heroes }: World, to: Point): Hero {
  return heroes.reduce((a, b) => (squaredDistance(b, to) < squaredDistance(a, to) ? b : a));
}
