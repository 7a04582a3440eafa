import { expect, test } from 'vitest';
import { scrolls } from '../maze/maze';
import { tileSizeFor } from './framing';

const block = (width, height) => ({
  width,
  height,
  tiles: '#'.repeat(width * height),
  heights: '0'.repeat(width * height),
});
const WINDOW = { width: 1280, height: 660 };

test('an upright arcade maze is shown whole, though the rules still leash its heroes', () => {
  expect(tileSizeFor(block(28, 36), WINDOW) * 36).toBeLessThanOrEqual(WINDOW.height);
  expect(scrolls(block(28, 36))).toBe(true);
  expect(tileSizeFor(block(28, 37), WINDOW) * 37).toBeGreaterThan(WINDOW.height);
});
