import { expect, test } from 'vitest';
import { Effects } from './effects';

const VIEW = { x: 0, y: 0, width: 30, height: 16 };

/** Plays so many ticks, and gives what is drawn on each. */
function film(ticks, act) {
  const effects = new Effects();
  const textures = new Proxy({}, { get: (_, kind) => () => kind });
  return Array.from({ length: ticks }, (_, tick) => {
    const [drawn, time] = [[], tick / 60];
    effects.answer({ tick, events: [] });
    act(effects, tick);
    const pen = { draw: (kind, pose) => drawn.push({ kind, ...pose }) };
    effects.draw({ time, pen, textures, comfort: {}, view: VIEW });
    return { drawn, waves: effects.wavesAt(time) };
  });
}

function mostRisesInASecond(levels) {
  const rises = levels.map((level, i) => level > (levels[i - 1] ?? 0));
  return Math.max(...rises.map((_, i) => rises.slice(i, i + 60).filter(Boolean).length));
}

test.each([1, 4, 13, 19])('flashes and waves asked for every %i ticks never strobe', (gap) => {
  const frames = film(240, (effects, tick) => {
    if (tick % gap !== 0) return;
    effects.flash({ x: 5, y: 5 }, '#ffffff', tick % 3 ? 6 : 30);
    effects.wave({ x: 5, y: 5 });
  });
  const starts = frames.map(
    ({ drawn, waves }) =>
      drawn.some(({ alpha }) => alpha > 0.75) || waves.some(({ radius }) => radius < 0.6),
  );
  expect(mostRisesInASecond(starts.map(Number))).toBeGreaterThanOrEqual(2);
  expect(mostRisesInASecond(starts.map(Number))).toBeLessThanOrEqual(3);
});

test('a great flash that comes just after a small one waits, and is not lost', () => {
  const frames = film(60, (effects, tick) => {
    if (tick < 2) effects.flash({ x: 5, y: 5 }, '#ffffff', [6, 40][tick]);
  });
  expect(frames.findIndex(({ drawn }) => drawn.some(({ scaleX }) => scaleX >= 5))).toBe(30);
});

test('a light that is renewed is drawn once in every frame', () => {
  const frames = film(120, (effects, tick) => {
    if (tick % 4 === 0) effects.renew('pour', 0.4, ({ pen }) => pen.draw('glow', {}));
  });
  expect(new Set(frames.map(({ drawn }) => drawn.length))).toEqual(new Set([1]));
});

test.each([
  { x: 1.5, y: 1.5 },
  { x: 28.5, y: 14.5 },
])('sparks and points in a corner stay in view', (corner) => {
  const drawn = film(90, (effects, tick) => {
    if (tick > 0) return;
    effects.burst(corner, '#ffffff', 30, 9);
    effects.float(corner, '22560', '#ffffff', 2.8);
  }).flatMap((frame) => frame.drawn);
  const isCut = ({ kind, x, y }) => {
    const [across, down] = kind === 'label' ? [4, 1.39] : [0, 0];
    return x < across || y < down || x > VIEW.width - across || y > VIEW.height - down;
  };
  expect(drawn.length).toBeGreaterThan(1000);
  expect(drawn.filter(isCut)).toEqual([]);
});
