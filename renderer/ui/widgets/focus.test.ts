import { expect, test } from 'vitest';
import { DOWN } from '../../maze/direction';
import { nextInDirection } from './focus';

const button = (row, left, right) => ({
  getBoundingClientRect: () => ({ left, right, top: 50 * row, bottom: 50 * row + 40 }),
});

test('down from a wide button is the first of the row under it, though another is nearer its middle', () => {
  const [wide, ...row] = [button(0, 0, 300), button(1, 0, 140), button(1, 150, 300)];
  expect(nextInDirection(wide, DOWN, [wide, ...row])).toBe(row[0]);
});

test('down in a grid keeps to the column', () => {
  const [from, ...row] = [button(0, 150, 300), button(1, 0, 160), button(1, 170, 300)];
  expect(nextInDirection(from, DOWN, [from, ...row])).toBe(row[1]);
});
