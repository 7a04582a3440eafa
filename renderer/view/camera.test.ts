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

const SCREEN = { width: 1280, height: 680 };
const MIDDLE = { x: 15.5, y: 8 };
const roomOf = (width) =>
  mazeOf(
    ['#'.repeat(width), `#P${'.'.repeat(width - 3)}#`, ...Array(14).fill('#'.repeat(width))].join(
      '\n',
    ),
  );

test('a push or a jolt in the middle of a maze moves nothing on the canvas', () => {
  const camera = new Camera(SCREEN, roomOf(31), 41);
  camera.aim([MIDDLE], { jolt: 0, push: 0, towards: MIDDLE });
  const { shot } = camera;
  for (const [jolt, push] of [
    [0.16, 0],
    [-0.1, 0.02],
    [0, 0.2],
    [0, 0],
  ]) {
    camera.aim([MIDDLE], { jolt, push, towards: MIDDLE });
    expect(camera.shot).toEqual(shot);
  }
  expect(camera.enlargement).toEqual({ x: 0, y: 0, scale: 1 });
});

test.each([31, 200])(
  'in a maze %i wide, the enlarged canvas fills the stage and shows the view',
  (width) => {
    const camera = new Camera(SCREEN, roomOf(width), 41);
    const corner = { x: 1.5, y: 1.5 };
    for (const push of [0, 0.01, 0.1, 0.24, 0.2, 0.05, 0.001, 0]) {
      camera.aim([corner], { jolt: width > 31 ? 0.15 : 0, push, towards: corner });
      const { view, drawn, enlargement } = camera;
      for (const [axis, side] of [
        ['x', 'width'],
        ['y', 'height'],
      ]) {
        const pixel = 1 / SCREEN[side];
        expect(enlargement[axis]).toBeLessThan(pixel);
        expect(enlargement[axis] + enlargement.scale).toBeGreaterThan(1 - pixel);
        const onCanvas = (corner[axis] - drawn[axis]) / drawn[side];
        expect(enlargement[axis] + enlargement.scale * onCanvas).toBeCloseTo(
          (corner[axis] - view[axis]) / view[side],
          6,
        );
      }
    }
  },
);
