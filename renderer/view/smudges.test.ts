import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Smudges } from './smudges';

const VIEW = { x: -70, y: -9, width: 400, height: 300 };
const SEAM = 128;
const place = fc.double({ min: -150, max: 450, noNaN: true });
const side = fc.double({ min: 1, max: 200, noNaN: true });
const holds = ({ x, y, width, height }, point) =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

test('what is put back covers each smudged pixel in view exactly once, and crosses no seam', () => {
  const rectangles = fc.array(fc.record({ x: place, y: place, width: side, height: side }));
  fc.assert(
    fc.property(rectangles, (drawn) => {
      const smudges = new Smudges(VIEW);
      for (const { x, y, width, height } of drawn) smudges.add(x, y, width, height);
      const areas = smudges.take(SEAM);
      const faults = [];
      for (let y = VIEW.y; y < VIEW.y + VIEW.height; y += 13)
        for (let x = VIEW.x; x < VIEW.x + VIEW.width; x += 13) {
          const times = areas.filter((area) => holds(area, { x, y })).length;
          if (times > 1 || (times === 0 && drawn.some((it) => holds(it, { x, y }))))
            faults.push([x, y]);
        }
      expect(faults).toEqual([]);
      for (const { x, y, width, height } of areas)
        expect([x + width - 1, y + height - 1].map((it) => Math.floor(it / SEAM))).toEqual(
          [x, y].map((it) => Math.floor(it / SEAM)),
        );
      expect(smudges.take(SEAM)).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('one figure is one rectangle', () => {
  const smudges = new Smudges(VIEW);
  smudges.add(10, 10, 80, 50);
  expect(smudges.take(SEAM)).toEqual([{ x: 0, y: 0, width: 96, height: 64 }]);
});
