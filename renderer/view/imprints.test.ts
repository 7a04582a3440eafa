import { expect, test } from 'vitest';
import { Imprints } from './imprints';
import { Pen } from './pen';
import { Smudges } from './smudges';
import { noteRepainted, textureOf } from './textures';

const [WISP, GHOST] = [16, 16].map((side) => textureOf({ width: side, height: side }));
/** With tiles as large as cells, a sprite in the middle of one smudges just that. */
const at = (column, more = {}) => ({ x: column + 0.5, y: 2.5, ...more });
const cells = (column) => ({ x: 16 * column, y: 32, width: 16, height: 16 });

/** Each call is a frame, and gives which sprites are kept and what is smudged. */
function film() {
  const [pen, imprints] = [new Pen(16), new Imprints()];
  const smudges = new Smudges({ x: 0, y: 0, width: 256, height: 256 });
  return (...drawn) => {
    for (const [texture, pose, crop] of drawn) pen.draw(texture, pose, crop);
    return { kept: imprints.compare(pen.take(), smudges), smudged: smudges.take(256) };
  };
}

test('a sprite smudges where it comes and where it goes, and nothing while it keeps still', () => {
  const frame = film();
  expect(frame([WISP, at(1)])).toEqual({ kept: [false], smudged: [cells(1)] });
  expect(frame([WISP, at(1)])).toEqual({ kept: [true], smudged: [] });
  expect(frame([WISP, at(5)])).toEqual({ kept: [false], smudged: [cells(1), cells(5)] });
  expect(frame()).toEqual({ kept: [], smudged: [cells(5)] });
});

test('a still sprite is kept when others come and go behind it', () => {
  const frame = film();
  frame([GHOST, at(3)], [WISP, at(1)]);
  expect(frame([WISP, at(1)])).toEqual({ kept: [true], smudged: [cells(3)] });
});

test.each([
  ['another texture', () => [GHOST, at(1)]],
  ['fading', () => [WISP, at(1, { alpha: 0.5 })]],
  ['a crop', () => [WISP, at(1), { x: 0, y: 0, width: 8, height: 16 }]],
  ['fresh paint', () => (noteRepainted(WISP), [WISP, at(1)])],
])('%s is a change', (_, change) => {
  const frame = film();
  frame([WISP, at(1)]);
  expect(frame(change())).toEqual({ kept: [false], smudged: [cells(1)] });
});

test('two that change places from back to front are a change', () => {
  const frame = film();
  frame([WISP, at(1)], [GHOST, at(1)]);
  expect(frame([GHOST, at(1)], [WISP, at(1)]).smudged).toEqual([cells(1)]);
});

test('one of two that are alike is missed when it goes', () => {
  const frame = film();
  frame([WISP, at(1)], [WISP, at(1)]);
  expect(frame([WISP, at(1)]).smudged).toEqual([cells(1)]);
});

test('a sprite that is scaled and turned smudges as far as its corners reach', () => {
  const { smudged } = film()([WISP, at(5, { scaleX: -3, rotation: Math.PI / 4 })]);
  expect(smudged).toEqual([{ x: 48, y: 0, width: 80, height: 80 }]);
});
