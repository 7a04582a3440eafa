import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../rules/tuning';
import { OPTIONS } from './options';
import { codeOf, readCode } from './run-code';

const anyRun = fc.record(
  {
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    options: fc.record({
      hero: fc.constantFrom(...OPTIONS.hero),
      moon: fc.constantFrom(...OPTIONS.moon),
      deck: fc.constantFrom(...OPTIONS.deck),
    }),
  },
  { noNullPrototype: true },
);

const RUN = {
  seed: 20_261_031,
  difficulty: 'normal',
  options: { hero: 'witch', moon: 3, deck: 2 },
};
const CODE = '04TJ-H9T4-AZ5M';

test('a code that has been shared can still be read', () => {
  expect([codeOf(RUN), readCode(CODE)]).toEqual([CODE, RUN]);
});

test('every run comes back exactly', () => {
  fc.assert(fc.property(anyRun, (run) => void expect(readCode(codeOf(run))).toEqual(run)));
});

test.each([
  ['in small letters', CODE.toLowerCase()],
  ['without its dashes', CODE.replaceAll('-', '')],
  ['with long dashes', CODE.replaceAll('-', '–')],
  ['with no-break spaces', CODE.replaceAll('-', '\u00a0')],
  ['spelled out', [...CODE].join(' ')],
  ['over several lines', `\ufeff${CODE.replaceAll('-', '-\r\n')}\r\n`],
  ['with O for 0 and l for 1', CODE.replaceAll('0', 'O').replaceAll('1', 'l')],
  ['in wide letters', CODE.replace(/\w/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0))],
  ['in a message', `[12:04] Zoé: bats ça 🎃 « ${CODE} », j’ai fait 1 234 500 !`],
  ['quoted twice', `> ${CODE}\nIs it **${CODE}**?`],
])('it is read %s', (_, text) => {
  expect(readCode(text)).toEqual(RUN);
});

test('any one wrong character, and any two swapped, are called a slip', () => {
  const plain = [...CODE.replaceAll('-', '')];
  const slips = plain.flatMap((was, at) => [
    ...Array.from('0123456789ABCDEFGHJKMNPQRSTUVWXYZ', (it) => plain.with(at, it).join('')),
    ...plain.map((other, to) => plain.with(at, other).with(to, was).join('')),
  ]);
  const verdicts = slips.filter((it) => it !== plain.join('')).map(readCode);
  expect(new Set(verdicts)).toEqual(new Set(['mistyped']));
});

test.each([
  ['none', ''],
  ['none', 'See you at eight, and bring a pad'],
  ['short', CODE.slice(0, -1)],
  ['short', `Here is the code that I told you of: ${CODE.slice(1)}`],
  ['long', `${CODE}7`],
  ['mistyped', `Here is the code that I told you of: Z${CODE.slice(1)}`],
  ['several', `${CODE} or ${codeOf({ ...RUN, seed: 7 })}`],
  ['newer', codeOf({ ...RUN, options: { ...RUN.options, moon: 16 } })],
  ['maze', 'HMZ1ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'],
])('the cause is "%s" for "%s"', (cause, text) => {
  expect(readCode(text)).toBe(cause);
});

test('a seed that a code cannot hold has none', () => {
  expect([-1, 2 ** 32].map((seed) => codeOf({ ...RUN, seed }))).toEqual([null, null]);
});

test('whatever is pasted is refused, or is a run that can be played', () => {
  const junk = fc.string({ unit: 'binary', maxLength: 30 });
  const damaged = fc
    .tuple(anyRun, fc.nat(14), fc.nat(3), junk)
    .map(([run, at, cut, text]) => [...codeOf(run)].toSpliced(at, cut, text).join(''));
  fc.assert(
    fc.property(fc.oneof(junk, damaged), (text) => {
      const run = readCode(text);
      if (typeof run !== 'string') expect(readCode(codeOf(run))).toEqual(run);
    }),
    { numRuns: 1000 },
  );
  expect(readCode('a '.repeat(2_000_000))).toBe('none');
});
