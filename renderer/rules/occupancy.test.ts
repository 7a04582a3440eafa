import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxesOverlap } from './collisions';
import { emptyOccupancy, neighboursOf, occupy } from './occupancy';

/** So small that actors often share a tile. */
const YARD = { name: '', width: 6, height: 6, tiles: ' '.repeat(36), heights: '0'.repeat(36) };
const inside = fc.integer({ min: 10, max: 40 });
const anyMove = fc.record({ actor: fc.nat(11), x: inside, y: inside });

test('the broad phase finds exactly the overlaps that testing every pair finds', () => {
  fc.assert(
    fc.property(fc.array(anyMove, { minLength: 40, maxLength: 80 }), (moves) => {
      const { ghosts } = emptyOccupancy(YARD);
      const places = [];
      for (const move of moves) {
        places[move.actor] = move;
        occupy(ghosts, move.actor, move);
        const overlaps = (actor) => boxesOverlap(YARD, move, places[actor]);
        const everyone = places.flatMap(({ actor }) => actor);
        expect(neighboursOf(ghosts, move).filter(overlaps)).toEqual(everyone.filter(overlaps));
      }
    }),
    { seed: 1 },
  );
});

test('it offers nobody from beyond the neighbouring tiles', () => {
  const { ghosts } = emptyOccupancy(YARD);
  occupy(ghosts, 0, { x: 25, y: 10 });
  expect([10, 19, 20].map((x) => neighboursOf(ghosts, { x, y: 10 }))).toEqual([[], [], [0]]);
});
