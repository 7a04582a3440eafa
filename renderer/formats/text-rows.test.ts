import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameIn, ghostOf, mazeOf, until } from '../../tests/support/games';
import { anyDraft, drawingOf, refusal, told } from '../../tests/support/maze-files';
import { checkMaze } from '../maze/check';
import { generateMaze } from '../maze/generator/generate';
import { formatLay, formatTxt, parseLay, parseTxt } from './text-rows';

const ROWS = ['%%%%%%%', ' .P o. ', '%1%G%4%', '%%%%%%%'];
const CLEAN = `${ROWS.join('\n')}\n`;
const read = (text) => drawingOf(parseLay(text, 'Test'));

test('a layout gives its tiles, and each digit a ghost', () => {
  expect(read(CLEAN)).toEqual(['#######', ' .P o. ', '#G#G#G#', '#######']);
});

test.each([
  ['no final newline', ROWS.join('\n')],
  ['Windows line ends', ROWS.join('\r\n')],
  ['old Mac line ends', ROWS.join('\r')],
  ['trailing spaces and tabs', ROWS.map((row) => `${row}  \t\n`).join('')],
  ['its trailing spaces trimmed', ROWS.map((row) => row.trimEnd()).join('\n')],
  ['an indent', ROWS.map((row) => `    ${row}\n`).join('')],
  ['one row pushed out of line', ` ${CLEAN}`],
  ['blank lines', `\n  \n${ROWS.join('\n\n')}\n \n\n`],
  ['a title', `Level 1: the porch\n==========\n${CLEAN}Drawn by Ann\n`],
  ['comments', `# 4 ghosts\n${ROWS.join('\n// a note\n')}\n% the end`],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00A0')],
])('a layout with %s is the same maze', (_, text) => {
  expect(read(text)).toEqual(read(CLEAN));
});

const OURS = ['#######', ' .P w> ', '#1#G#1#', '#######'];

test.each([
  ['nothing else', OURS.join('\n')],
  ['Windows line ends and a space before each', OURS.map((row) => `${row} \r\n`).join('')],
  ['its trailing spaces trimmed', OURS.map((row) => row.trimEnd()).join('\n')],
  ['a code fence', ['```text', ...OURS, '```'].join('\n')],
  ['a title that is all marks', ['Hope 2', '------', ...OURS].join('\n')],
  ['a title of its own width, in October’s marks', ['Tombs 1', ...OURS, 'the end'].join('\n')],
  ['a title in capitals', ['THE TOMB', ...OURS].join('\n')],
  ['lines of stars', ['*******', '* * *', ...OURS, '*******'].join('\n')],
  ['a comment between walls', ['# dens#', ...OURS].join('\n')],
  ['comments', ['# Level one, 100% mine', ...OURS, '// the end'].join('\n')],
])('plain text in our marks with %s is the same maze', (_, text) => {
  expect(drawingOf(parseTxt(text, 'Test'))).toEqual(OURS);
});

test.each([
  ['#TSNMB#', '#TSNMB#'],
  ['#t s n#', '#T S N#'],
  ['#T S M #  ', '#T S M #'],
  ['#.b.d*#', '#.B.D*#'],
])('the row %s is not taken for a comment', (typed, row) => {
  const wall = '#'.repeat(row.length);
  expect(drawingOf(parseTxt([wall, typed, wall].join('\n'), 'Test'))).toEqual([wall, row, wall]);
});

test('plain text with Berkeley’s walls is a layout, in which a digit is a ghost', () => {
  expect(drawingOf(parseTxt(`# Level one\n${CLEAN}`, 'Test'))).toEqual(read(CLEAN));
});

test('a row of letters with a slip in it is reported, not taken for a comment', () => {
  expect(refusal(() => parseTxt('#######\n#GGZwP#\n#######', 'Test'))).toBe(
    '“Z” is not a kind of tile (column 3, row 1)',
  );
});

test('every tile comes back from plain text', () => {
  fc.assert(
    fc.property(anyDraft, (maze) => {
      const { text, dropped } = formatTxt(maze);
      fc.pre(dropped.every(({ key }) => key !== 'problem.droppedMargin'));
      expect(drawingOf(parseTxt(text, 'Test'))).toEqual(drawingOf(maze));
    }),
    { numRuns: 500 },
  );
});

test('a space after every row opens no tunnel in a short one', () => {
  expect(read('%%%%% \n%P.% \n%%%%% ')).toEqual(['#####', '#P.##', '#####']);
});

test('short rows are walled on, so that they open no tunnel', () => {
  expect(read('%%%%%%\n%P...%\n%..%\n%%%%')).toEqual(['######', '#P...#', '#..###', '######']);
});

test.each([
  ['three rows and a single sweet', '%%%%%\n%. P%\n%%%%%'],
  ['a walled-in ghost', '%%%%%%\n%.P%G%\n%%%%%%'],
  ['an open room', '%%%%%\n%P  %\n%  G%\n%.  %\n%%%%%'],
])('a layout with %s can be won', (_, text) => {
  const maze = parseLay(text, 'Test');
  expect(checkMaze(maze)).toEqual([]);
  const game = gameIn(maze);
  const way = maze.height === 3 ? 'left' : 'down';
  until(game, () => game.phase === 'won', way);
});

test('too many heroes and unreachable sweets are kept, and pointed out', () => {
  expect(told(checkMaze(parseLay('%PPPPP.%.%', 'Test')))).toEqual([
    'The maze has 5 hero starts; the limit is 4 (column 5, row 0)',
    'The hero cannot reach this sweet (column 8, row 0)',
  ]);
});

test.each([
  [' \n', 'The file is empty'],
  ['Just some words', 'no rows of tiles'],
  ['%%x%%\n%P..%', '“x” is not a tile of a Berkeley layout'],
  ['%%%%%\nsome words\n%P..%', '(column 0, row 1)'],
  ['#####\n#P..#\n#####', '“#” is not a tile'],
  ['%'.repeat(513), 'the limit is 512×512'],
  ['%\n'.repeat(513), 'the limit is 512×512'],
])('bad layout %# is refused with its cause', (text, cause) => {
  expect(refusal(() => parseLay(text, 'Test'))).toContain(cause);
});

test('an export says all that it drops', () => {
  const maze = { ...mazeOf('#P-HH_.#', '00001110'), author: 'Ann', theme: 'marsh' };
  const { text, dropped } = formatLay(maze);
  expect(text).toBe('%P   %.%\n');
  expect(told(dropped)).toEqual([
    'The crypt door became floor, so the hero can walk in',
    '2 ladders became floor',
    'The gap became a wall',
    'The heights were dropped: the maze is flat',
    'The name was dropped: the file’s name will stand for it',
    'The author was dropped',
    'The theme was dropped',
  ]);
});

test('what is dropped for one reason is counted together', () => {
  expect(told(formatLay({ ...mazeOf('#TSN#'), name: '' }).dropped)).toEqual([
    '3 ghosts of special kinds became ordinary ones',
  ]);
});

test('ghosts still leave a crypt that has been through a layout', () => {
  const game = gameIn(parseLay(formatLay(generateMaze({ seed: 1 })).text, 'Test'));
  const startY = ghostOf(game).y;
  until(game, () => ghostOf(game).y <= startY - 20);
});

test('the tiles come back but for what the export said it dropped', () => {
  fc.assert(
    fc.property(anyDraft, (maze) => {
      const { text, dropped } = formatLay(maze);
      fc.pre(dropped.every(({ key }) => key !== 'problem.droppedMargin'));
      const tiles = maze.tiles
        .replace(/[-HwE+YX123^<v>BD]/g, ' ')
        .replace(/[_K*]/g, '#')
        .replace(/[TSNM]/g, 'G');
      expect(read(text)).toEqual(drawingOf({ ...maze, tiles }));
    }),
    { numRuns: 500 },
  );
});
