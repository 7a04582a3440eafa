import { readFileSync } from 'node:fs';
import { openReplay, sealReplay } from '../support/forgeries';
import { gameCode } from './game-code';
import { expect, test } from './player';

function forged(forge) {
  const replay = openReplay(readFileSync('tests/released/1/replays/arcade-lost.hreplay'));
  forge(replay.body);
  return String(sealReplay(replay));
}

test('a forged replay is refused with the limit, or watched with no score and no race', async ({
  game,
}) => {
  await game.open();
  await game.drop(
    'waits.hreplay',
    forged((body) => (body.waits = Array(3e6).fill(0))),
  );
  await expect(game.top.getByRole('alert')).toContainText(/2,?200,?000 items, which is the limit/);

  await game.drop(
    'score.hreplay',
    forged(({ states }) => (states.at(-1).score = 999_999)),
  );
  await expect(game.top).toContainText('Score not checked');
  await expect(game.top).not.toContainText(/999|Race it/);
  await game.click('Watch');
  await game.hurryUntil((s) => s.phase === 'lost');
  await expect(game.top).toContainText('Score not checked');
});

for (const [samplesChanges, caption] of [
  [true, /Ore peak 14/],
  [false, /^Water Gas Ore Beacons/],
]) {
  test(`Harvest's plot has peaks ${samplesChanges ? 'where' : 'only where'} they are known`, async ({
    game,
  }) => {
    const night = gameCode.createHarvest({ seed: 5, difficulty: 'gentle' });
    Object.assign(night.tuning, { samplesChanges, nightTicks: 30 });
    night.stock.ore = 14;
    await game.open((profile) => (profile.savedGames.harvest = gameCode.savedGameOf(night)));
    await game.click('Ways to play', 'Harvest', 'Carry on');
    await game.hurryUntil((s) => s.screen === 'game-over');
    await expect(game.top.locator('figcaption')).toContainText(caption);
  });
}
