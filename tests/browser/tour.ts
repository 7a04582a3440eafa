import { stringsOf } from './strings';
import { STANDARD_PAD } from '../support/pads';

/** A profile with something to show on every screen, and the widest names there can be. */
export function livedIn(profile) {
  profile.progress.arcade = { lastNight: 12, furthestNight: 12 };
  profile.scores['arcade/normal'] = Array.from({ length: 10 }, (_, i) => ({
    id: `game-${i}`,
    name: 'W'.repeat(i ? 8 : 14),
    score: i < 9 ? 188_880 - i : 10,
    look: profile.heroes[i % 4].look,
    night: 13,
    players: 4,
    speed: 50,
    date: '2026-10-31',
  }));
}

/** Visits every screen with the mouse alone, calling `look` on each. */
export async function tour(page, game, language, look) {
  const strings = stringsOf(language);
  const go = async (key, name?) => {
    const label = strings[key].replace(/{{.*/, '').replaceAll('\u00a0', ' ');
    await game.top.getByRole('button', { name: label }).first().click();
    if (name) await look(name);
  };
  const back = async (times = 1) => {
    for (let i = 0; i < times; i++) await game.top.locator('.actions button').last().click();
  };
  await game.plugIn(STANDARD_PAD);
  await look('title');

  await go('settings.title', 'settings');
  await go('settings.sound', 'sound');
  await back();
  await go('settings.accessibility', 'accessibility');
  await back();
  await go('controls.title', 'controls');
  await go('controls.standardPad', 'pad');
  await back();
  await go('device.keyboard', 'keys');
  await go('control.join', 'capture');
  if ((await game.snapshot()).screen === 'capture') await back();
  await back(3);
  await go('scores.title', 'scores');
  await back();

  await go('modes.title', 'modes');
  await go('mode.arcade', 'nights');
  await back();
  await go('mode.versus', 'lobby');
  await back(2);

  await go('title.play');
  await page.keyboard.down('ArrowLeft');
  await game.until((s) => s.score >= 30);
  await page.keyboard.up('ArrowLeft');
  await look('game');
  await page.locator('.pause-button').click();
  await look('paused');
  await go('pause.quit', 'confirm');
  await back();
  await go('pause.resume');
  await game.hurryUntil((s) => s.screen === 'game-over');
  await look('game-over');
  await go('results.sign', 'name');
  await go('menu.done', 'signed');
  await back();
  await game.expectScreen('title');
}
