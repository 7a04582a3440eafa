import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMaze } from '../../tests/support/arbitraries';
import { mazeOf, rowsOf } from '../../tests/support/games';
import { checkMaze } from '../maze/check';
import { EditorModel, TOOLS } from './editor-model';
import { starterMaze, withSweets } from './edits';
import { rate } from './rating';
import { resized } from './resizing';

const rows = ({ tiles, width }) => tiles.match(new RegExp(`.{${width}}`, 'g'));
const SOLID = mazeOf(Array(5).fill('#######').join('\n'));

function draw(model, [from, ...path], settings = {}) {
  for (const [name, value] of Object.entries(settings)) model[name].value = value;
  model.moveTo({ x: from[0], y: from[1] });
  model.beginStroke();
  for (const [x, y] of path) model.moveTo({ x, y });
  model.endStroke();
  return model;
}

test.each([
  [
    'pencil',
    'none',
    [
      [1, 1],
      [3, 1],
      [3, 3],
    ],
    '#######\n#...###\n###.###\n###.###\n#######',
  ],
  [
    'line',
    'none',
    [
      [0, 0],
      [6, 4],
      [2, 2],
    ],
    '.######\n..#####\n#..####\n#######\n#######',
  ],
  [
    'frame',
    'none',
    [
      [4, 3],
      [1, 1],
    ],
    '#######\n#....##\n#.##.##\n#....##\n#######',
  ],
  [
    'block',
    'across',
    [
      [1, 1],
      [2, 2],
    ],
    '#######\n#..#..#\n#..#..#\n#######\n#######',
  ],
  ['pencil', 'both', [[1, 1]], '#######\n#.###.#\n#######\n#.###.#\n#######'],
])('the %s, mirrored %s', (tool, mirror, path, expected) => {
  expect(rows(draw(new EditorModel(SOLID), path, { tool, mirror }).maze.value)).toEqual(
    rowsOf(expected),
  );
});

test('fill stops at other tiles, and raises open ground whatever lies on it', () => {
  const model = new EditorModel(mazeOf('#..o.#..\n#.####.#'));
  draw(model, [[1, 0]], { tool: 'fill', mirror: 'none', paint: 2 });
  draw(model, [[1, 0]], { paint: '_' });
  expect(model.maze.value).toMatchObject({
    tiles: '#__o.#..#_####.#',
    heights: '0222200002000000',
  });
});

test('the mirror makes one king, two ends of a passage, and a current that flows back', () => {
  const drawn = (paint) =>
    draw(new EditorModel(SOLID), [[1, 1]], { mirror: 'both', paint }).maze.value.tiles.replaceAll(
      '#',
      '',
    );
  expect(['K', '2', '>', 'w'].map(drawn)).toEqual(['K', '22', '><><', 'wwww']);
});

test('erasing leaves floor, or level ground if a height is being painted', () => {
  const model = new EditorModel(mazeOf('o#o', '202'));
  const erased = (paint) => {
    model.paint.value = paint;
    model.moveTo({ x: 0, y: 0 });
    model.beginStroke(true);
    model.endStroke();
    return model.maze.value;
  };
  expect(erased('G')).toMatchObject({ tiles: ' # ', heights: '202' });
  expect(erased(3)).toMatchObject({ tiles: ' # ', heights: '000' });
});

test('any strokes can be undone one by one, and redone', () => {
  const point = fc.tuple(fc.integer({ min: -2, max: 14 }), fc.integer({ min: -2, max: 11 }));
  const settings = fc.record({
    tool: fc.constantFrom(...TOOLS),
    paint: fc.constantFrom('#', '.', 'G', 1, 3),
  });
  fc.assert(
    fc.property(
      anyMaze,
      fc.array(fc.tuple(fc.array(point, { minLength: 1 }), settings)),
      (maze, strokes) => {
        const model = new EditorModel(maze);
        const versions = [
          ...new Set([maze, ...strokes.map((stroke) => draw(model, ...stroke).maze.value)]),
        ];
        for (const version of versions.toReversed()) {
          expect(model.maze.value).toBe(version);
          expect([version.tiles.length, version.heights.length]).toEqual(
            Array(2).fill(maze.tiles.length),
          );
          model.travel(-1);
        }
        while (model.canRedo.value) model.travel(1);
        expect(model.maze.value).toBe(versions.at(-1));
      },
    ),
  );
});

test('growing and shrinking again gives the same maze', () => {
  fc.assert(
    fc.property(anyMaze, fc.nat(7), fc.nat(7), (maze, wider, taller) => {
      const grown = resized(maze, { width: maze.width + wider, height: maze.height + taller });
      expect(resized(grown, maze)).toEqual(maze);
    }),
  );
});

test('sweets fill the corridors, but not the crypt or a sealed room', () => {
  expect(withSweets(mazeOf('#P  o -G # #')).tiles).toBe('#P..o.-G # #');
});

test('a new maze can be played at once', () => {
  expect(checkMaze(starterMaze('New'))).toEqual([]);
});

test('the pilots’ rings are counted where there are any to close', () => {
  const rows = (lane) => `#######\n#P${lane}..#\n#w#w#.#\n#www..#\n#######`;
  expect(rate(mazeOf(rows('ww'))).ringsPerGame).toBeGreaterThan(0);
  expect(rate(mazeOf(rows('ww').replaceAll('w', '.'))).ringsPerGame).toBe(null);
});

test('the pilots find an empty corridor easy, and a ghost in a dead end brutal', () => {
  expect(rate(mazeOf('#P....#'))).toMatchObject({ grade: 'easy', deaths: 0 });
  expect(rate(mazeOf('#P...G.....#'))).toMatchObject({ grade: 'brutal', deaths: 36 });
});
