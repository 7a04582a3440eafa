import { expect, test, vi } from 'vitest';
import {
  changeAPillar,
  diceOf,
  roamer,
  roundabout,
  shutInBy,
  strewnMaze,
} from '../../../tests/support/ring-roaming';
import { giveWisps, ledBy, ofType, restored, ringGameIn, walk } from '../../../tests/support/rings';
import { wispFaultIn } from '../../../tests/support/wisps';
import { blocksOf } from '../../maze/blocks';
import { boardOf } from '../../maze/board';
import { DIRECTIONS, opposite } from '../../maze/direction';
import { gridDistance, kindAt, pointAt } from '../../maze/maze';
import { isOpen } from '../../maze/moves';
import { beside } from '../../maze/loops';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { isAtCentre, tileAt } from '../../rules/movement';
import { isInPlay } from '../../rules/world';
import { GREED } from '../greed/greed';
import { SPARE_PUMPKINS } from '../spare-pumpkins/spare-pumpkins';
import { WISP_DASH } from '../wisp-dash/wisp-dash';
import { heroLineOf } from '../wisps/lines';
import { placeOfCrumb } from '../wisps/trail';
import { WISPS } from '../wisps/wisps';
import { sleepersIn } from './hallowing';
import { lapsOf, restOf } from './laps';
import { lightOf } from './light';
import { tilesUnder } from './paths';
import { RINGS } from './rings';

const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
const { advance, save } = NIGHTS_ENGINE;

const SCENES = {
  'open rooms and tunnels': {},
  'passages and doors': { marks: '1122XX--' },
  currents: { marks: '<>^v<>' },
  heights: { marks: 'HHHHHHHH', hasHeights: true },
  'thefts, catches and pumpkins': { marks: 'GGoo' },
  'a party that comes and goes': { marks: 'GGo', comeAndGo: true },
  'tiles that change': { changes: true },
};

function sceneOf(seed, { marks, hasHeights, comeAndGo, changes }, mechanics = {}) {
  const dice = diceOf(seed);
  const maze = strewnMaze(dice, marks, hasHeights);
  const game = ringGameIn(maze, { seed, mechanics, lines: [4 + dice.below(20)] });
  game.lives = 200;
  const commandsFor = roamer(dice, { comeAndGo });
  const meddle = () => {
    if (changes && dice.oneIn(100)) changeAPillar(game, dice);
    const { seat, caughtAt } = dice.pick(game.heroes);
    if (game.phase === 'playing' && caughtAt === null && ledBy(game, seat) < 6 && dice.oneIn(40))
      giveWisps(game, 15, seat);
  };
  return { game, dice, commandsFor, meddle };
}

const darkIn = (game) =>
  blocksOf(game.board).all.filter((it) => !lightOf(RINGS.of(game)).blocks.has(it));

/** The steps between tiles that are side by side, and that can still be taken one way or the other. */
function strokesAlong({ maze, lanes, outdoors }, tiles) {
  const isGround = (tile) => outdoors.includes(tile) && !kindAt(maze, tile).isPassage;
  return tiles.flatMap((to, i) => {
    const from = tiles[i - 1];
    if (i === 0 || gridDistance(pointAt(maze, from), pointAt(maze, to)) !== 1) return [];
    const dir = DIRECTIONS.find((it) => beside(maze.width, from, it) === to);
    const isWay = isOpen(lanes, from, dir) || isOpen(lanes, to, opposite(dir));
    return isWay && isGround(from) && isGround(to) ? [[from, to]] : [];
  });
}

function blocksShutIn(game, blocks, lines) {
  const strokes = lines.flatMap((tiles) => strokesAlong(game.board, tiles));
  const isShutIn = shutInBy(game.board.maze, strokes);
  return blocks.filter(({ tiles }) => tiles.every(isShutIn)).map(({ tiles }) => tiles[0]);
}

test('in a flat maze, the blocks are the walls that all its lanes together shut in', () => {
  for (const seed of seeds(100)) {
    const board = boardOf(strewnMaze(diceOf(seed), '--__'));
    const { maze, outdoors } = board;
    const pairs = outdoors.flatMap((tile) => [1, maze.width].map((by) => [tile, tile + by]));
    const isShutIn = shutInBy(
      maze,
      pairs.flatMap((pair) => strokesAlong(board, pair)),
    );
    const walls = [...maze.tiles].flatMap((mark, tile) => (mark === '#' ? tile : []));
    const { owners, all } = blocksOf(board);
    expect(
      walls.filter((tile) => owners[tile] >= 0),
      `seed ${seed}`,
    ).toEqual(walls.filter(isShutIn));
    for (const { tiles, rim } of all)
      expect(tiles.every(shutInBy(maze, strokesAlong(board, [...rim, rim[0]])))).toBe(true);
  }
});

test.each(Object.entries(SCENES))(
  'a ring hallows exactly the dark blocks inside it, and no wisp is lost or doubled: %s',
  (_, scene) => {
    let rings = 0;
    for (const seed of seeds(6)) {
      const { game, commandsFor, meddle } = sceneOf(seed, scene);
      const [self, flock] = [RINGS.of(game), WISPS.of(game)];
      while (game.tick < 1000) {
        meddle();
        const [dark, wisps] = [darkIn(game), flock.state.wisps.length];
        const before = self.state.paths.map(({ tiles, led }) => [tiles, led].join());
        advance(game, commandsFor(game));
        const closed = ofType(game.events, 'ring-closed');
        const hasMoved = game.heroes.some(({ seat, caughtAt }) => {
          const { tiles, led } = self.state.paths[seat];
          return caughtAt === null && before[seat] !== [tiles, led].join();
        });
        if (!hasMoved && closed.length === 0) continue;
        const where = `seed ${seed}, tick ${game.tick}`;
        const lit = closed.flatMap(({ blocks }) => blocks).sort((a, b) => a - b);
        const lines = self.state.paths.map((path) => tilesUnder(self, path));
        expect(lit, where).toEqual(blocksShutIn(game, dark, lines));
        const freed = dark
          .filter(({ tiles }) => lit.includes(tiles[0]))
          .reduce((sum, block) => sum + sleepersIn(self.tuning, block), 0);
        expect(flock.state.wisps.length, where).toBe(wisps + freed);
        // A pillar may be raised on a wisp.
        if (game.tick % 4 === 0 && !scene.changes) expect(wispFaultIn(game), where).toBeUndefined();
        rings += closed.length;
      }
    }
    expect(rings).toBeGreaterThan(5);
  },
);

/** In tenths of its way: the gap that the grace allows, and four late turns. */
const CLEARLY_OPEN = 25 + 4 * 6;

test.each(Object.entries(SCENES).filter(([, { changes }]) => !changes))(
  'the rules agree with where the wisps are seen: %s',
  (_, scene) => {
    let rings = 0;
    for (const seed of seeds(6)) {
      const { game, commandsFor, meddle } = sceneOf(100 + seed, scene);
      const flock = WISPS.of(game);
      /** By seat: every step that the wisps' trail has ever had. */
      const ways = [[], [], []];
      /** From the hero back to its last wisp, by the centres that it lies over. */
      const seenLines = () =>
        game.heroes.flatMap(({ seat, caughtAt }) => {
          const line = heroLineOf(flock, seat);
          if (caughtAt !== null || !line?.members.length) return [];
          const steps = Math.min(line.trail.length, 6 + 10 * line.members.length);
          const tiles = ways[seat]
            .slice(-steps)
            .filter((it) => isAtCentre(placeOfCrumb(it)))
            .map((it) => tileAt(game.board.maze, placeOfCrumb(it)));
          return [tiles.filter((tile, i) => tile !== tiles[i - 1])];
        });
      for (const { seat } of game.heroes) record(seat);
      function record(seat) {
        const line = heroLineOf(flock, seat);
        if (!line || Object.hasOwn(line.trail, 'push')) return;
        ways[seat] = [...line.trail];
        const push = (crumb) =>
          ways[seat].push(crumb) && Array.prototype.push.call(line.trail, crumb);
        Object.defineProperty(line.trail, 'push', { value: push });
      }
      let closedBefore = [];
      while (game.tick < 1000) {
        meddle();
        const dark = darkIn(game);
        const nearly = game.heroes.map(({ seat }) =>
          Math.min(heroLineOf(flock, seat)?.trail.length ?? 0, 6 + 10 * ledBy(game, seat)),
        );
        const seats = game.heroes.map(({ seat }) => seat);
        advance(game, commandsFor(game));
        for (const { seat } of game.heroes) record(seat);
        const where = `seed ${100 + seed}, tick ${game.tick}`;
        const lit = ofType(game.events, 'ring-closed').flatMap(({ blocks }) => blocks);
        if (lit.length > 0) {
          // As they lay before its sleepers joined them.
          const lines = seats.map((seat, i) =>
            ways[seat]
              .slice(-nearly[i] - CLEARLY_OPEN)
              .map((it) => tileAt(game.board.maze, placeOfCrumb(it))),
          );
          expect(blocksShutIn(game, dark, lines), where).toEqual(expect.arrayContaining(lit));
          rings++;
        }
        if (game.tick % 3 > 0 || game.phase !== 'playing') continue;
        // Wisps join after rings have been looked for, so it may take until the next tick.
        const closed = blocksShutIn(game, darkIn(game), seenLines());
        expect(
          closed.filter((it) => closedBefore.includes(it)),
          where,
        ).toEqual([]);
        closedBefore = closed;
      }
    }
    expect(rings).toBeGreaterThan(5);
  },
);

/** As `walk` takes it. */
const legTo = ({ width }, from, to) =>
  ({ [-width]: 'u', [-1]: 'l', [width]: 'd', 1: 'r' })[to - from];

test('a lap that is promised closes, and a ring that closes was promised', () => {
  const seen = { promised: 0, closed: 0 };
  for (const seed of seeds(20)) {
    const dice = diceOf(seed);
    const game = ringGameIn(strewnMaze(dice, 'wwwwwwwwo<X'), {
      lines: [4 + dice.below(16)],
      mechanics: SPARE_PUMPKINS.listed({ most: 0 }),
    });
    const { maze, lanes } = game.board;
    for (let moves = 0; moves < 80; moves++) {
      const [hero] = game.heroes;
      const here = tileAt(maze, hero);
      const laps = lapsOf(RINGS.of(game), 0, 0);
      const where = `seed ${seed}, move ${moves}`;
      if (laps.length > 0 && dice.oneIn(3)) {
        const [lap, copy] = [dice.pick(laps), restored(game)];
        const tiles = [here, ...restOf(lap)];
        walk(
          copy,
          tiles
            .slice(1)
            .map((to, i) => legTo(maze, tiles[i], to))
            .join(' '),
        );
        const dark = darkIn(copy).map((it) => it.tiles[0]);
        expect(
          lap.blocks.filter((it) => dark.includes(it.tiles[0])),
          where,
        ).toEqual([]);
        seen.promised++;
      }
      const open = DIRECTIONS.filter((dir) => isOpen(lanes, here, dir));
      if (open.length === 0) break;
      const onward = open.filter((dir) => dir !== opposite(hero.dir));
      const dir =
        onward.length === 0 || dice.oneIn(12) ? dice.pick(open) : roundabout(onward, hero, dice);
      const dark = darkIn(game);
      const events = walk(game, 'uldr'[dir]);
      const first = events.findIndex(({ type }) => type === 'ring-closed');
      // One that a wisp woken on that very tile closes is beyond a lap's reckoning.
      if (first < 0 || ofType(events.slice(0, first), 'wisp-woke').length > 0) continue;
      const promised = laps.flatMap(({ blocks }) => blocks).filter((it) => dark.includes(it));
      expect(
        promised.map(({ tiles }) => tiles[0]),
        where,
      ).toEqual(expect.arrayContaining(events[first].blocks));
      seen.closed++;
    }
  }
  expect(Math.min(seen.promised, seen.closed)).toBeGreaterThan(20);
});

test('a game restored at any tick goes on the same', () => {
  let lit = 0;
  for (const scene of [SCENES['a party that comes and goes'], SCENES['tiles that change']]) {
    const { game, commandsFor } = sceneOf(1, scene);
    giveWisps(game, 20);
    let copy = restored(game);
    while (game.tick < 600) {
      if (scene.changes && game.tick % 40 === 0)
        for (const it of [game, copy]) changeAPillar(it, diceOf(game.tick));
      const commands = commandsFor(game);
      for (const it of [game, copy]) advance(it, commands);
      if (game.tick % 13 === 0 || game.events.length > 0) copy = restored(copy);
    }
    expect(save(copy)).toEqual(save(game));
    lit += RINGS.of(game).state.hallowed.length;
  }
  expect(lit).toBeGreaterThan(0);
});

test.each([
  ['circling', (roam) => roam],
  ['standing', (roam) => (game) => (game.tick < 1500 ? roam(game) : [{ halts: true }])],
])('no %s, dashing or joining and leaving scores without end', (_, playOf) => {
  const MAZE = `
    #########
    #Pww ww #
    #w#w#w#o#
    # ww ww #
    #########
    #.#######`;
  const game = ringGameIn(MAZE);
  const commandsFor = playOf(roamer(diceOf(1), { comeAndGo: true }));
  const scoreAt = (tick) => {
    while (game.tick < tick) advance(game, commandsFor(game));
    return game.score;
  };
  const score = scoreAt(20_000);
  expect([score > 0, scoreAt(40_000), isInPlay(game)]).toEqual([true, score, true]);
});

test('forged states and tunings that pass as stored can be played and drawn', async () => {
  vi.stubGlobal('Path2D', function Path2D() {
    return new Proxy({}, { get: () => () => {} });
  });
  const { marksOf } = await import('./presentation/marks');
  const { lampsOn, edgeOf, inside } = await import('./presentation/shapes');
  let played = 0;
  for (const seed of seeds(40)) {
    const { below, pick, oneIn } = diceOf(seed);
    /** Any numbers in it become others, one at a time, for as long as the schema has no objection. */
    const forge = (schema, value, others) => {
      const forged = structuredClone(value);
      const visit = (it) => {
        for (const [key, was] of Object.entries(it)) {
          if (typeof was === 'object' && was) visit(was);
          else if (typeof was !== 'boolean' && oneIn(2)) {
            it[key] = pick(others);
            if (!schema.safeParse(forged).success) it[key] = was;
          }
        }
      };
      visit(forged);
      return forged;
    };
    const EXTREMES = [0, 1, 2, 4, 20, 100, 300, 1000, 2500, 36_000, 2 ** 40];
    const forgeable = [RINGS, GREED, WISP_DASH, SPARE_PUMPKINS, WISPS];
    const mechanics = Object.fromEntries(
      forgeable.map((it) => [it.id, forge(it.tuning, it.usual, EXTREMES)]),
    );
    const { game, commandsFor } = sceneOf(seed, { marks: 'GoK11', comeAndGo: true }, mechanics);
    const { maze } = game.board;
    const anyTile = () => below(maze.tiles.length);
    const state = save(game);
    for (const {
      id,
      state: { schema },
    } of [RINGS, WISP_DASH, SPARE_PUMPKINS])
      state.mechanics[id] = forge(schema, state.mechanics[id], EXTREMES);
    const { paths, hallowed } = state.mechanics.rings;
    for (const path of paths) {
      path.tiles = [anyTile()];
      for (let i = below(60); i > 0; i--) {
        const next = path.tiles.at(-1) + pick([-1, 1, -maze.width, maze.width, 0]);
        path.tiles.push(maze.tiles[next] && !oneIn(20) ? next : anyTile());
      }
    }
    for (let i = below(30); i > 0; i--)
      hallowed.push({ block: anyTile(), from: anyTile(), tick: 0 });

    const forged = restored(game, state);
    const self = RINGS.of(forged);
    for (let ticks = 0; ticks < 120; ticks++) {
      if (ticks % 30 === 0) {
        const points = [
          ...[0, 1, 2, 3]
            .flatMap((seat) => lapsOf(self, seat, 8))
            .flatMap(({ loop }) => inside(maze, loop, 0.5)),
          ...blocksOf(forged.board).all.flatMap(
            (block) => edgeOf(maze, block) && lampsOn(maze, block, sleepersIn(self.tuning, block)),
          ),
        ];
        const marks = [...maze.heights].map((_, tile) => tile).map(marksOf(self));
        expect([...points.flatMap(({ x, y }) => [x, y]), ...marks].every(Number.isFinite)).toBe(
          true,
        );
      }
      advance(forged, commandsFor(forged));
    }
    expect(wispFaultIn(forged)).toBeUndefined();
    played += Number(forged.clock > 0);
  }
  expect(played).toBeGreaterThan(30);
});

test('a forged list of hallowings costs no more to draw than the maze has blocks', () => {
  const game = ringGameIn('#####\n#P..#\n#.#.#\n#...#\n#####');
  const state = save(game);
  state.mechanics.rings.hallowed = Array(1000).fill({ block: 12, from: 6, tick: 0 });
  expect(RINGS.of(restored(game, state)).state.hallowed).toHaveLength(1);
  // Light that is still to spread is worked out on every frame.
  state.mechanics.rings.hallowed = [{ block: 12, from: 6, tick: game.tick + 1 }];
  expect(() => restored(game, state)).toThrow('"hallowed" does not fit');
});
