/**
 * A quarter that has been cleared crumbles, and then regrows in its next shape. The plan holds
 * every shape, so the rules only swap tiles.
 */
import { TILE, type Point, type Size, type Tile, type TileKind } from '../../maze/maze';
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
import { framed, middleTileOf, QUARTERS, sizeOfQuarter, tilesOf, type Quarter } from './frame';
import { growthOf, reshape, sowWisps, wokenIn } from './growths';
import { quartersState, quartersTuning, type Growth, type Quarters } from './state';
import { layTrail, sweetsIn } from './trail';

/** The least that leaves room round the crypt, and the most that the shapes can fill. */
const SIDES = { least: 15, most: 45 };

export const REGROWING = defineMechanic({
  id: 'quarters',
  isLeading: true,
  needs: [WISPS, BELLS, MIDNIGHT, TEMPO],
  tuning: quartersTuning,
  usual: {
    growths: [],
    lastSweets: null,
    crumbleTicks: seconds(4),
    frenzyCrumbleTicks: seconds(2.5),
    patienceTicks: seconds(2),
    shovedSafeTicks: seconds(1),
    quarterPoints: 1400,
    burialPoints: 500,
    wispsPerQuarter: 14,
    frenzyWisps: 14,
    showerWisps: 3,
    mostWisps: 250,
  },
  state: {
    schema: quartersState,
    atDusk: () => ({ quarters: QUARTERS.map(() => ({ regrowths: 0, crumbling: null })) }),
  },
  fit: ({ plan: { maze }, saved, tuning }) => ({
    maze:
      [maze.width, maze.height].every(
        (it) => it % 2 === 1 && it >= SIDES.least && it <= SIDES.most,
      ) &&
      tuning.growths.flat().every((growth) => fills(maze, growth)) &&
      [maze.tiles, saved.tiles ?? maze.tiles].every((tiles) => isFramed(maze, tiles)),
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

function fills(maze: Size, { tiles, dormant, beds }: Growth): boolean {
  const area = tilesOf(maze, 0).length;
  return tiles.length === area && dormant.length === area && beds.every((spot) => spot < area);
}

function isFramed(maze: Size, tiles: string): boolean {
  const marksOf = (quarter: Quarter): string =>
    tilesOf(maze, quarter).reduce((row, it) => row + tiles[it], '');
  return tiles === framed(maze, QUARTERS.map(marksOf));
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
    else if (!crumbling && mayBeBare && isBare(self, quarter)) clearOfSweets(self, quarter);
  }
}

function isBare({ world, tuning: { lastSweets } }: Quarters, quarter: Quarter): boolean {
  return lastSweets !== null && sweetsIn(world, quarter).length <= lastSweets;
}

function clearOfSweets(self: Quarters, quarter: Quarter): void {
  const { world } = self;
  const { maze } = world.board;
  // A bell may have put something in the last sweet's place.
  const bite = world.events.findLast(
    (event) => event.type === 'sweet-eaten' && tilesOf(maze, quarter).includes(event.tile),
  );
  // Half way down its left side, which released replays go by.
  const { width, height } = sizeOfQuarter(maze);
  const side = tilesOf(maze, quarter)[Math.floor(height / 2) * width]!;
  const hero =
    world.heroes.find(({ seat }) => bite?.type === 'sweet-eaten' && seat === bite.seat) ??
    heroNearest(world, centreOf(maze, side));
  clearQuarter(self, quarter, hero);
  layTrail(self, hero, quarter);
}

/** It pays that hero so many times what a quarter is worth, and begins to crumble. */
export function clearQuarter(self: Quarters, quarter: Quarter, hero: Hero, times = 1): void {
  const { world, tuning, state } = self;
  const { clock } = world;
  const until = clock + (isFrenzy(world) ? tuning.frenzyCrumbleTicks : tuning.crumbleTicks);
  state.quarters[quarter]!.crumbling = { since: clock, until };
  const { seat, x, y } = hero;
  const points = times * tuning.quarterPoints * TEMPO.of(world).state.tempo;
  award(world, hero, points);
  world.events.push({ type: 'quarter-cleared', quarter, seat, at: { x, y }, points });
}

function regrowUnlessInTheWay(self: Quarters, quarter: Quarter, isPatient: boolean): void {
  const { world, tuning } = self;
  const { maze } = world.board;
  const { tiles } = growthOf(self, quarter, 1);
  const spots = tilesOf(maze, quarter);
  const becomesWall = (tile: Tile): boolean => tiles[spots.indexOf(tile)] === TILE.wall;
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

  for (const act of world.schedule.beforeRegrowth ?? []) act(quarter);
  const state = self.state.quarters[quarter]!;
  state.regrowths++;
  state.crumbling = null;
  const shape = spots.map((tile, spot) => [tile, tiles[spot] as TileKind] as const);
  reshape(world, new Map([...shape, ...wokenIn(self, quarter)]));
  sowWisps(self, quarter);
  world.events.push({
    type: 'quarter-regrown',
    quarter,
    at: centreOf(maze, middleTileOf(maze, quarter)),
  });
}

function heroNearest({ heroes }: World, to: Point): Hero {
  return heroes.reduce((a, b) => (squaredDistance(b, to) < squaredDistance(a, to) ? b : a));
}
