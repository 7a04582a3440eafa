import { expect, test } from 'vitest';
import { LONG } from '../../tests/support/long';
import { FIRST_LOOKS } from '../art/wardrobe';
import { TICKS_PER_SECOND } from '../rules/units';
import { Attract, REEL } from './attract';

const closeUp = { shown: { width: 21, height: 12 }, covered: 0.4 };

/** Each take, once round the reel: when its rings light something, and what phases it goes through. */
function watchTheReel() {
  const attract = new Attract({ looks: FIRST_LOOKS, closeUp, isStill: false });
  const takes = new Map();
  attract.observe((game) => {
    if (!takes.has(game)) takes.set(game, { from: game.tick, rings: [], phases: new Set() });
    const { from, rings, phases } = takes.get(game);
    phases.add(game.phase);
    if (game.events.some(({ type, blocks }) => type === 'ring-closed' && blocks.length > 0))
      rings.push((game.tick - from) / TICKS_PER_SECOND);
  });
  for (let now = 0; takes.size <= REEL.length; now += 100) attract.advanceTo(now);
  return [...takes.values()].slice(0, -1);
}

// If a change of rules or pilots breaks this, choose other takes.
test('every take lights a block within two seconds, and its hero is never caught', LONG, () => {
  const takes = watchTheReel();
  expect(takes.map(({ from }) => from - 1).slice(1)).toEqual(
    REEL.slice(1).map((it) => it.fromTick),
  );
  for (const { rings, phases } of takes) {
    expect(rings[0]).toBeLessThan(2);
    expect(['playing', 'bite', 'surge']).toEqual(expect.arrayContaining([...phases]));
  }
});
