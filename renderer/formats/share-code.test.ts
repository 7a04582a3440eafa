import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyDraft, anyText, refusal } from '../../tests/support/maze-files';
import { generateMaze } from '../maze/generator/generate';
import { CLASSIC_MAZES } from '../modes/classic/mazes';
import { fromShareCode, toShareCode } from './share-code';
import { MAX_FILE_BYTES } from './text-file';

const MAZE = CLASSIC_MAZES[0];
const CODE = toShareCode(MAZE);
const wrapped = (width, lineEnd) => CODE.match(new RegExp(`.{1,${width}}`, 'g')).join(lineEnd);

test('every maze comes back exactly, drafts and odd names too', () => {
  const anyDetails = fc.record({ author: anyText, theme: anyText }, { requiredKeys: [] });
  fc.assert(
    fc.property(anyDraft, anyDetails, (draft, details) => {
      const maze = { ...draft, ...details };
      expect(fromShareCode(toShareCode(maze))).toStrictEqual(maze);
    }),
  );
  const largest = generateMaze({ seed: 1, width: 512, height: 512 });
  expect(fromShareCode(toShareCode(largest))).toStrictEqual(largest);
});

test('a code that has been shared can still be read', () => {
  expect(
    fromShareCode(
      'HMZ1F4AAAABSRD2CJK2WZJJ3EUQKZAXUVTSQ2JISUV5SGLLFDSSQWIZNEUOKAWFOWBJIXMBYLK4AJQBQGA2DINB2KWQA',
    ),
  ).toEqual({
    name: 'Porch',
    width: 3,
    height: 2,
    tiles: '.P.#G#',
    heights: '000111',
  });
});

test('a shipped maze is one word that fits a short message', () => {
  for (const maze of CLASSIC_MAZES) expect(toShareCode(maze)).toMatch(/^[A-Z\d]{1,300}$/);
});

test.each([
  ['wrapped', wrapped(72, '\r\n')],
  ['wrapped within its prefix', wrapped(2, '\n')],
  ['quoted twice', `On Friday Ann wrote:\n> > ${wrapped(40, '\n> > ')}\nThanks`],
  ['in a sentence', `try ${CODE} and tell me`],
  ['in chat formatting', `**\`${wrapped(30, '\u200B')}\`**`],
  ['hyphenated', wrapped(50, '-\n')],
  ['followed by digits that base 32 lacks', `${CODE} 1890`],
  ['in lower case', CODE.toLowerCase()],
  ['after a false start', `It begins HMZ1, look: ${CODE}`],
])('a code survives being %s', (_, text) => {
  expect(fromShareCode(text)).toEqual(MAZE);
});

test('a code cut short or with a wrong letter anywhere is refused', () => {
  // The last letter is left out, as some of its bits are padding.
  for (let at = 4; at < CODE.length - 1; at++) {
    const mistyped = [...CODE].with(at, CODE[at] === 'A' ? 'B' : 'A').join('');
    for (const text of [mistyped, CODE.slice(0, at)]) {
      expect(refusal(() => fromShareCode(text))).toContain('cut short or mistyped');
    }
  }
});

test.each([
  ['hello', 'no share code'],
  [CODE.replace('HMZ1', 'HMZ4'), 'needs a newer Hallowmaze'],
  [toShareCode({ ...MAZE, name: 'x'.repeat(MAX_FILE_BYTES) }), 'more than any maze may'],
  [toShareCode({ ...MAZE, width: 651, height: 1 }), 'the limit is 512×512'],
  [toShareCode({ ...MAZE, height: 20 }), 'cut short or mistyped'],
  [toShareCode({ ...MAZE, tiles: MAZE.tiles.replace('P', 'z') }), 'cut short or mistyped'],
])('bad code %# is refused with its cause', (text, cause) => {
  expect(refusal(() => fromShareCode(text))).toContain(cause);
});
