import { expect, test } from 'vitest';
import { until, warned } from '../../../../tests/support/harvest-field';
import { seconds } from '../../../rules/units';
import { NO_NEWS, raidNewsAfter } from './raid-news';

function follow(game, isDone, news = NO_NEWS) {
  let { tick } = game;
  until(game, () => {
    if (game.tick !== tick) news = raidNewsAfter(news, game);
    tick = game.tick;
    return isDone(news);
  });
  return news;
}

test('a raid that gets through is told with what it wrecked and took, for eight seconds', () => {
  const game = warned();
  const news = follow(game, () => !game.raid);
  expect(news).toMatchObject({
    losses: 1,
    wrecks: [{ kind: 'water-surface', resource: 'water' }],
    ending: { type: 'raid-ended' },
  });
  const { clock } = game;
  follow(game, (now) => now === NO_NEWS, news);
  expect(game.clock - clock).toBe(seconds(8));
});

test('a raid that is repelled is told with its bounty', () => {
  const game = warned('lantern');
  expect(follow(game, () => !game.raid)).toMatchObject({
    losses: 0,
    ending: { type: 'raid-repelled', sweets: 100, points: 1000 },
  });
});

test('what was wrecked before the night was taken up again still counts', () => {
  const game = warned();
  game.raid.losses = 2;
  const { losses, wrecks } = follow(game, () => !game.raid);
  expect([losses, wrecks.length]).toEqual([3, 1]);
});
