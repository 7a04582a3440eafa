import { expect, test } from 'vitest';
import { setupOf } from '../../../tests/support/recordings';
import { PILOTS } from '../../bot/pilots';
import { isOver } from '../../rules/world';
import { startGame } from '../../runs/setup';
import { ARCADE } from './mode';

test('each night is tallied by itself, and the tallies add up to the game', () => {
  const game = startGame(setupOf({ mode: 'arcade', difficulty: 'gentle', lastNight: 3 }));
  const pilot = PILOTS.expert({ mode: ARCADE, seed: 1, seat: 0 });
  const [tallier, tallies] = [ARCADE.keepTally(game), []];
  let deaths = 0;
  while (!isOver(game)) {
    // The hero waits to be caught once, so that there is a life to count.
    ARCADE.engine.advance(game, [deaths > 0 ? pilot(game) : {}]);
    deaths += game.events.filter(({ type }) => type === 'hero-caught').length;
    const tally = tallier.see(game);
    if (tally) tallies[tally.night - 1] = tally;
  }
  const sumOf = (field) => tallies.reduce((sum, tally) => sum + tally[field], 0);
  expect(deaths).toBeGreaterThan(0);
  expect(tallies).toHaveLength(3);
  expect(['score', 'livesLost', 'ticks'].map(sumOf)).toEqual([game.score, deaths, game.clock]);
});

test('a night’s rings are counted', () => {
  const game = startGame(setupOf({ mode: 'arcade', difficulty: 'gentle', lastNight: 1 }));
  const pilot = PILOTS.expert({ mode: ARCADE, seed: 1, seat: 0 });
  const [tallier, rings] = [ARCADE.keepTally(game), []];
  let tally = null;
  while (!tally && !isOver(game)) {
    ARCADE.engine.advance(game, [pilot(game)]);
    rings.push(...game.events.filter(({ type }) => type === 'ring-closed'));
    tally = tallier.see(game);
  }
  expect(rings.length).toBeGreaterThan(1);
  expect(Object.fromEntries(tally.counts.map(({ label, count }) => [label, count]))).toMatchObject({
    'tally.blocksLit': rings.flatMap(({ blocks }) => blocks).length,
    'tally.rings': rings.length,
    'tally.longestChain': Math.max(...rings.map(({ links }) => links)),
    'tally.greatestRing': Math.max(...rings.map(({ blocks }) => blocks.length)),
  });
});
