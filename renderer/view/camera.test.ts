import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { Camera } from './camera';

test('while heroes go through a tunnel, the view is at one end and never between them', () => {
  const screen = { width: 1280, height: 720 };
  const camera = new Camera(screen, mazeOf(` P${'#'.repeat(196)}. `), 42);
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

test('a push makes room round a corner, and never loses the hero', () => {
  const screen = { width: 1280, height: 680 };
  const rows = ['#'.repeat(31), `#P${'.'.repeat(28)}#`, ...Array(14).fill('#'.repeat(31))];
  const camera = new Camera(screen, mazeOf(rows.join('\n')), 41);
  const corner = { x: 1.5, y: 1.5 };
  camera.aim([corner], { jolt: 0, push: 0.24, towards: corner });
  expect(Math.min(corner.x - camera.view.x, corner.y - camera.view.y)).toBeGreaterThan(4);
  camera.aim([corner], { jolt: 0, push: 0.22, towards: { x: 15.5, y: 8 } });
  expect(Math.min(corner.x - camera.view.x, corner.y - camera.view.y)).toBeGreaterThan(1);
});
