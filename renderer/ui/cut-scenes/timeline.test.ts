import { expect, test } from 'vitest';
import {
  actorAt,
  backdropsAt,
  cameraAt,
  lineAt,
  nextLineTime,
  soundsBetween,
  wispsBehind,
} from './timeline';

const sceneWith = (...cues) => ({
  seconds: 10,
  cast: {
    hero: { figure: 'hero', x: 20, y: 60, size: 20 },
    cup: { figure: 'scenes/teacup', x: 30, y: 50, size: 9 },
  },
  cues,
});
const move = (at, who, x, gait = 'walk') => ({ at, do: 'move', who, x, y: 60, seconds: 2, gait });

test('a move waits for its time, passes the middle and stays where it ends', () => {
  const scene = sceneWith(move(1, 'hero', 100));
  expect([0, 2, 9].map((time) => actorAt(scene, 'hero', time))).toMatchObject([
    { x: 20, gait: null },
    { x: 60, gait: 'walk' },
    { x: 100, gait: null },
  ]);
});

test('a move that interrupts another starts from where that had got to', () => {
  const scene = sceneWith(move(0, 'hero', 100), move(1, 'hero', 0));
  expect([1, 2, 3].map((time) => actorAt(scene, 'hero', time).x)).toEqual([60, 30, 0]);
});

test('a leap rises and lands', () => {
  const scene = sceneWith(move(0, 'hero', 100, 'leap'));
  expect(actorAt(scene, 'hero', 1).y).toBeLessThan(50);
  expect(actorAt(scene, 'hero', 2).y).toBe(60);
});

test('actors face the way they go, until told otherwise', () => {
  const scene = sceneWith(move(1, 'hero', 0), { at: 2, do: 'face', who: 'hero', side: 'right' });
  const sides = [0, 1.5, 2.5].map((time) => actorAt(scene, 'hero', time).side);
  expect(sides).toEqual(['right', 'left', 'right']);
});

test('a follower keeps its distance, until it is moved itself', () => {
  const scene = sceneWith(
    { at: 0, do: 'follow', who: 'cup', leader: 'hero' },
    move(0, 'hero', 100),
    move(3, 'cup', 110),
    move(3, 'hero', 0),
  );
  expect(actorAt(scene, 'cup', 1)).toMatchObject({ x: 70, y: 50 });
  expect(actorAt(scene, 'cup', 9).x).toBe(110);
});

test('a circle goes clockwise from where the actor stands, and stops at its angle', () => {
  const scene = sceneWith({
    at: 1,
    do: 'circle',
    who: 'hero',
    x: 30,
    y: 60,
    degrees: 180,
    seconds: 2,
  });
  const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
  expect([1, 2, 9].map((time) => actorAt(scene, 'hero', time))).toMatchObject([
    near(20, 60),
    near(30, 50),
    near(40, 60),
  ]);
});

test('a dissolve covers the backdrop by degrees, and then replaces it', () => {
  const scene = {
    ...sceneWith({ at: 1, do: 'dissolve', backdrop: 'dawn', seconds: 2 }),
    backdrop: 'hallows',
  };
  expect([0, 2, 3].map((time) => backdropsAt(scene, time))).toEqual([
    [{ name: 'hallows', opacity: 1 }],
    [
      { name: 'hallows', opacity: 1 },
      { name: 'dawn', opacity: 0.5 },
    ],
    [{ name: 'dawn', opacity: 1 }],
  ]);
});

test('a line is up for its seconds, and moving on from the last ends the scene', () => {
  const say = (at, text) => ({ at, do: 'say', who: 'hero', text, seconds: 2 });
  const scene = sceneWith(say(1, 'a'), say(5, 'b'));
  expect([0, 1, 3, 6].map((time) => lineAt(scene, time)?.text ?? '')).toEqual(['', 'a', '', 'b']);
  expect([0, 1, 5].map((time) => nextLineTime(scene, time))).toEqual([1, 5, 10]);
});

test('a sound on the edge between two frames is heard once', () => {
  const scene = sceneWith({ at: 1, do: 'sound', sound: 'howl' });
  expect([soundsBetween(scene, 0, 1), soundsBetween(scene, 1, 2)]).toEqual([[], ['howl']]);
});

test('the camera stops at the edge of the stage', () => {
  const scene = sceneWith({ at: 0, do: 'camera', x: 0, y: 90, zoom: 2, seconds: 1 });
  expect(cameraAt(scene, 1)).toEqual({ x: 40, y: 67.5, zoom: 2 });
});

test('a line begins straight behind its leader, follows it round a corner, and then keeps still', () => {
  const scene = sceneWith(move(0, 'hero', 60), { ...move(2, 'hero', 60), y: 40 });
  scene.cast.hero.line = 3;
  const placesAt = (time) =>
    wispsBehind(scene, 'hero', time).map(({ x, y }) => [Math.round(x), Math.round(y)]);
  expect(placesAt(0)).toEqual([
    [6, 60],
    [-3, 60],
    [-13, 60],
  ]);
  expect(placesAt(5)).toEqual([
    [60, 54],
    [57, 60],
    [47, 60],
  ]);
  expect(placesAt(9.01)).toEqual(placesAt(5));
  expect(wispsBehind(scene, 'cup', 5)).toEqual([]);
});
