import { expect, test } from 'vitest';
import { darkBlocksIn, hallow, hourWith, pass, ring, until } from '../../../tests/support/hours';
import { seconds } from '../../rules/units';
import { REGROWING } from '../quarters/quarters';
import { litBlocks } from '../rings/light';
import { reachOf, wispsLedBy } from '../rings/paths';
import { RINGS } from '../rings/rings';
import { TEMPO } from '../tempo/tempo';
import { blocksIn, MOONLIGHT, moonlit } from './moonlight';

const moonIn = (game) => moonlit(MOONLIGHT.of(game));
const clearedIn = (events) => events.filter(({ type }) => type === 'quarter-cleared');
const steady = (plan) => TEMPO.tuned(plan, () => ({ topTempo: 1 }));

test('a quarter is cleared by its last dark block, and not before', () => {
  const game = hourWith();
  const cleared = darkBlocksIn(game, 1).map((block) => clearedIn(ring(game, block)).length);
  expect(cleared).toEqual([...Array(cleared.length - 1).fill(0), 1]);
});

test('the moonlit quarter pays several times over, and the moon goes on in its order', () => {
  const game = hourWith({ moon: [2, 1] }, steady);
  const { quarterPoints } = REGROWING.usual;
  const paid = [0, 2, 1].map((quarter) => [
    clearedIn(hallow(game, quarter))[0].points,
    moonIn(game),
  ]);
  expect(paid).toEqual([
    [quarterPoints, 2],
    [MOONLIGHT.usual.times * quarterPoints, 1],
    [MOONLIGHT.usual.times * quarterPoints, 2],
  ]);
});

test('a quarter that is already crumbling as the moon comes does not pay again', () => {
  const game = hourWith({ moon: [2, 1] });
  const [first, second] = [2, 1].map((quarter) => {
    const [last, ...others] = darkBlocksIn(game, quarter);
    for (const block of others) ring(game, block);
    return last;
  });
  ring(game, second);
  expect(clearedIn(ring(game, first)).map(({ quarter }) => quarter)).toEqual([2]);
  expect(moonIn(game)).toBe(1);
});

test('a quarter regrows dark and pays again, and the others keep their light', () => {
  const game = hourWith();
  ring(game, darkBlocksIn(game, 1)[0]);
  for (let turn = 0; turn < 5; turn++) {
    expect(hallow(game, 0).find(({ type }) => type === 'ring-closed').points).toBeGreaterThan(0);
    until(game, 'quarter-regrown');
    expect(darkBlocksIn(game, 0)).toEqual(blocksIn(MOONLIGHT.of(game), 0));
    expect(litBlocks(RINGS.of(game))).toHaveLength(1);
  }
});

test('an empty line grows until it would ring the largest dark block in the moonlight, and no more', () => {
  const game = hourWith();
  const longest = Math.max(...darkBlocksIn(game, moonIn(game)).map(({ rim }) => rim.length));
  pass(game, seconds(20));
  const rings = RINGS.of(game);
  expect(reachOf(rings, wispsLedBy(rings, 0))).toBe(longest);
});
