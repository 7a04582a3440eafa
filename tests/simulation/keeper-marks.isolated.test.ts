/** What the screen tells a player about a keeper is held against what then happens, in pilots' games. */
import { expect, test, vi } from 'vitest';
import { PILOTS } from '../../renderer/bot/pilots';
import { KEEPER } from '../../renderer/mechanics/keeper/keeper';
import { notchesOf } from '../../renderer/mechanics/keeper/presentation/strength';
import { targetsOf } from '../../renderer/mechanics/keeper/presentation/targets';
import { woundsNeeded } from '../../renderer/mechanics/keeper/wounds';
import { blockAt, blocksOf } from '../../renderer/maze/blocks';
import { MODES } from '../../renderer/modes/registry';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { LONG } from '../support/long';
import { setupOf } from '../support/recordings';

// Showings make their outlines as they load.
vi.hoisted(() => vi.stubGlobal('Path2D', Object));

const nightOf = (night, seed = 1) =>
  startGame(
    setupOf({ mode: 'arcade', difficulty: 'gentle', seed, firstNight: night, lastNight: night }),
  );

/** For each ring round just one block's rim: whether that block was marked, and whether the ring hurt. */
function ringsIn(night, seed) {
  const [game, rings] = [nightOf(night, seed), []];
  const steer = PILOTS.expert({ mode: MODES.arcade, seed, seat: 0 });
  while (!isOver(game) && game.tick < 8000) {
    const marked = targetsOf(KEEPER.of(game));
    MODES.arcade.engine.advance(game, [steer(game)]);
    const ring = game.events.find(({ type }) => type === 'ring-closed');
    const block = ring?.blocks.length === 1 && blockAt(blocksOf(game.board), ring.blocks[0]);
    if (block && ring.loop.every((tile) => block.rim.includes(tile)))
      rings.push({
        tick: game.tick,
        wasMarked: marked.includes(block),
        hurt: game.events.some(({ type }) => type === 'keeper-hurt'),
      });
  }
  return rings;
}

test.each([6, 12, 18, 24, 30, 31])(
  'on night %i the marked blocks hurt, and no others',
  LONG,
  (night) => {
    const rings = [1, 2, 3].flatMap((seed) => ringsIn(night, seed));
    expect(rings.filter(({ wasMarked, hurt }) => wasMarked !== hurt)).toEqual([]);
    expect(new Set(rings.map(({ hurt }) => hurt))).toEqual(new Set([true, false]));
  },
);

test('the bar has a part for each phase, and empties from the right', () => {
  const keeper = KEEPER.of(nightOf(6));
  const [phase] = keeper.tuning.phases;
  const self = {
    ...keeper,
    world: keeper.world,
    tuning: { ...keeper.tuning, phases: [1, 3, 2].map((wounds) => ({ ...phase, wounds })) },
    state: { ...keeper.state, phase: 1, wounds: 1 },
  };
  expect(notchesOf(self, woundsNeeded)).toEqual([
    ['left', 'left'],
    ['left', 'left', 'lost'],
    ['lost'],
  ]);
});
