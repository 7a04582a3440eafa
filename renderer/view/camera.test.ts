import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { Camera } from './camera';

test('while heroes go through a tunnel, the view is at one end and never between them', () => {
  const lens = { width: 1280, height: 720, setZoom: () => lens, centerOn: () => lens };
  const camera = new Camera(lens, mazeOf(` P${'#'.repeat(196)}. `), 42);
  const inViewOf = (...places) => {
    camera.aim(
      places.map((x) => ({ x, y: 0.5 })),
      { jolt: 0, push: 0, towards: { x: 0, y: 0 } },
    );
    const { x, width } = camera.view;
    return places.map((place) => place > x && place < x + width);
  };
  expect(inViewOf(0.5, 2.5)).toEqual([true, true]);
  expect(inViewOf(199.9, 2.5)).toEqual([false, true]);
  expect(inViewOf(199.5, 199.5)).toEqual([true, true]);
});
