import { toShareCode } from '../../renderer/formats/share-code';
import { generateMaze } from '../../renderer/maze/generator/generate';
import { TODAY } from './clock';
import { friendsReplay, TILED_MAP } from './files';
import { gameCode } from './game-code';
import { byMouse } from './guides';
import { stringsOf } from './strings';
import { expect } from './player';
import { BUTTONS_ONLY_PAD, STANDARD_PAD } from '../support/pads';

/** A profile with something to show on every screen, and the widest names there can be. */
export function livedIn(profile) {
  profile.progress.rooftops = { lastNight: 7, furthestNight: 7 };
  const maze = (seed) => ({ ...generateMaze({ seed }), name: `Le labyrinthe hanté ${seed}` });
  const own = (seed) => ({ id: `maze-${seed}`, saved: toShareCode(maze(seed)), draft: null });
  profile.mazes = Array.from({ length: 11 }, (_, seed) => own(seed));
  profile.deletedMazes = [own(99)];
  profile.savedGames.endless = gameCode.savedRun({
    hand: ['fangs', 'feast', 'pinata', 'magnet', 'cathedral', 'guest'],
    road: { reward: { improvements: 1, hasPedlar: true } },
    stop: 'prize',
    purse: 9999,
    lives: 1,
    options: { hero: 'witch', moon: 10 },
  });
  // The menu is at its fullest under the last moon.
  profile.almanacs.endless = {
    marks: ['hero/witch', 'card/lasso', 'keeper/sexton', 'ghost/grim'],
    bests: { 'moon/witch/nightmare': 9, 'told/witch': 1, 'told/moon/witch': 9 },
    nightsWon: {},
    chosen: { hero: 'witch', moon: 10 },
  };
  profile.progress.arcade = { lastNight: 15, furthestNight: 17 };
  // The map's card is at its fullest with two bests and a medal from earlier rules.
  for (const difficulty of ['normal', 'nightmare'])
    profile.nights[`arcade/four-locked-rooms/${difficulty}`] = {
      bests: { 1: 18_880, 2: 188_880 },
      medals: ['wisps', 'par'],
    };
  profile.scores['arcade-rules-2/normal'] = Array.from({ length: 10 }, (_, i) => ({
    id: `game-${i}`,
    name: 'W'.repeat(i ? 8 : 14),
    score: i < 9 ? 188_880 - i : 10,
    look: profile.heroes[i % 4].look,
    night: 13,
    players: 4,
    speed: 50,
    date: '2026-10-31',
  }));
  profile.dailies = [TODAY];
  for (const table of [
    'witching-1',
    'witching-1-rules-2',
    ...['', '-hour', '-rules-3'].map((rules) => `daily${rules}-${TODAY}`),
  ])
    for (const difficulty of ['normal', 'nightmare'])
      profile.scores[`${table}/${difficulty}`] = profile.scores['arcade-rules-2/normal'];
}

/** Visits every screen with the mouse alone, or as `guide` does, calling `look` on each. */
export async function tour(page, game, language, look, guide = byMouse) {
  const strings = stringsOf(language);
  const hand = guide(page, game, await game.plugIn(STANDARD_PAD));
  const pick = async (name) => {
    await game.beat();
    await hand.pick(game.item(name));
  };
  const go = async (key, name?) => {
    const label = strings[key].replace(/{{.*/, '').replaceAll('\u00a0', ' ');
    const before = await page.locator('.layer').count();
    await hand.pick(game.top.getByRole('button', { name: label }).first());
    if (!name) return;
    await expect(page.locator('.layer')).not.toHaveCount(before);
    await look(name);
  };
  const back = async (times = 1) => {
    for (let i = 0; i < times; i++) await hand.back();
  };
  const quit = async () => {
    await hand.pause();
    await go('pause.quit');
    await go('pause.quit');
  };
  await look('title');
  const stick = await game.plugIn(BUTTONS_ONLY_PAD, 1);
  for (const input of ['confirm', 'up']) await stick.tap(input);
  await look('pad-set-up');
  await back();
  await stick.unplug();

  await go('settings.title', 'settings');
  await go('settings.sound', 'sound');
  await back();
  await go('settings.accessibility', 'accessibility');
  await back();
  await go('saving.title', 'saves');
  await back();
  await go('controls.title', 'controls');
  await go('controls.standardPad', 'pad');
  await back();
  await go('device.keyboard', 'keys');
  await go('control.join', 'capture');
  await back(4);
  await go('scores.title', 'scores');
  await go('signing.rename', 'rename');
  await back(2);

  await go('wardrobe.title', 'wardrobe');
  await back();
  await go('modes.title');
  await go('mode.rooftops');
  await go('lab.title', 'lab');
  await back(3);

  await go('workshop.title', 'workshop');
  await go('bin.title', 'bin');
  await back();
  await go('packs.title', 'packs');
  await go('packs.new', 'arranger');
  await go('packs.add', 'adding');
  for (let night = 0; night < 11; night++) await pick(`hanté ${night % 10}`);
  await back();
  await look('arranger');
  await pick('hanté 1');
  await look('night');
  await back(2);
  await look('pack');
  await go('game.night', 'game-pack');
  await quit();
  await back();
  await look('packs');
  await back();
  await go('workshop.generate', 'generator');
  await back();
  await pick('hanté 0');
  await look('maze');
  await go('workshop.export', 'export');
  await back();
  await go('workshop.edit', 'editor');
  await go('editor.details', 'details');
  await back(3);
  await game.drop('yard.tmj', TILED_MAP);
  await game.expectScreen('tiled');
  await look('tiled');
  await game.drop('empty.hmaze', '');
  await game.expectScreen('message');
  await look('message');
  await back(3);

  await go('modes.title', 'modes');
  for (const [mode, name] of [
    ['arcade', 'nights'],
    ['classic', 'classic'],
  ]) {
    await go(`mode.${mode}`, name);
    await back();
  }
  await go('mode.witching', 'witching');
  await go('witching.course.1', 'game-witching');
  await quit();
  await back();
  await go('mode.versus', 'lobby');
  for (const key of ['KeyJ', 'KeyJ']) await page.keyboard.press(key);
  await go('versus.free');
  await look('lobby-full');
  await pick(new RegExp(`^${strings['title.play']}$`));
  await game.expectScreen('game');
  await look('game-versus');
  // In stages, since one wait has only so much real time.
  for (const tick of [5000, 10_000])
    await game.hurryUntil((s, it) => s.screen === 'victory' || s.tick >= it, tick);
  await game.hurryUntil((s) => s.screen === 'victory');
  await look('podium');
  await game.beat();
  await back(2);
  await go('mode.daily', 'daily');
  await go('calendar.title', 'calendar');
  await hand.pick(game.top.locator('button.day').last());
  await look('day');
  await back(3);
  await game.drop('friend.hreplay', friendsReplay('W'.repeat(14), { mode: 'witching' }, 300));
  await game.expectScreen('replay');
  await look('friend');
  await back();
  await go('mode.rooftops', 'rooftops');
  await go('game.night');
  await game.expectScreen('scene');
  await game.pass(240);
  await look('scene');
  await back();
  await quit();
  await back();
  await go('mode.practice', 'practice-choice');
  await go('mode.arcade');
  await go('game.night', 'game-practice');
  await quit();
  await back(2);
  await go('mode.endless', 'endless');
  await go('almanac.title', 'almanac');
  for (const leaf of ['keepers', 'heroes', 'moons']) {
    await go(`almanac.${leaf}`);
    await look(`almanac-${leaf}`);
  }
  await back();
  await go('code.title', 'friends-code');
  await game.paste('04TJ-H9T4-AZ5M');
  await game.expectScreen('friends-run');
  await look('friends-run');
  await back();
  await go('endless.resume');
  await game.expectScreen('choice');
  for (const [stop, choice] of [
    ['prize', ''],
    ['give-up', 'back'],
    ['prize', 'pass'],
    ['improvement', 'pass'],
    ['pedlar', 'pass'],
    ['roads', 'road'],
  ]) {
    await expect(game.top.getByRole('heading')).toHaveText(strings[`endless.stop.${stop}`]);
    const spot = game.top.locator(choice ? `[data-choice^=${choice}]` : '[data-choice]').first();
    await game.beat();
    await expect(spot).not.toHaveAttribute('aria-disabled');
    await look(stop);
    await hand.pick(spot);
  }
  await game.expectScreen('game');
  await look('game-endless');
  await hand.pause();
  await look('paused-endless');
  await go('pause.resume');
  await game.hurryUntil((s) => s.screen === 'game-over');
  await game.beat();
  await look('run-over');
  await back(2);
  await go('mode.harvest', 'harvest');
  await go('harvest.new', 'game-harvest');
  await hand.openWheel();
  await look('wheel');
  await go('work.market');
  await look('wheel');
  await back(2);
  await quit();
  await back(2);

  await pick(new RegExp(`^${strings['title.play']}`));
  await game.until((s) => s.phase === 'playing');
  await hand.setOff();
  await game.until((s) => s.score >= 30);
  await look('game');
  await hand.pause();
  await look('paused');
  await go('help.title', 'help');
  await back();
  await go('pause.quit', 'confirm');
  await back();
  await go('pause.resume');
  await game.hurryUntil((s) => s.screen === 'game-over');
  await look('game-over');
  await game.beat();
  await go('results.sign', 'name');
  await go('menu.done');
  await look('signed');
  await back();
  await go('scores.title');
  await go('replay.recent', 'recent');
  await go('mode.arcade', 'replay');
  await go('replay.watch', 'watching');
  await back(4);
  await game.expectScreen('title');
}
