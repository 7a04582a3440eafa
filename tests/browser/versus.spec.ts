import { toShareCode } from '../../renderer/formats/share-code';
import { generateMaze } from '../../renderer/maze/generator/generate';
import { STANDARD_PAD } from '../support/pads';
import { joinLobbyByPad } from './lobby';
import { expect, test } from './player';

const seatsIn = ({ heroes, ghosts }) => [...heroes, ...ghosts].map(({ seat }) => seat).sort();

test('one person plays the computer, to a podium, a tally and a rematch @long', async ({
  game,
}) => {
  await game.open();
  await game.keyboard.pick('Ways to play', 'Versus');
  await game.keyboard.pick('Player 2', 'Player 2', 'Player 2', /^Play$/);
  for (const [wins, onward] of [
    [1, 'Rematch'],
    [2, 'Back to the title'],
  ]) {
    await game.expectScreen('game');
    await game.hurryUntil((s) => s.screen === 'victory');
    await expect(game.top.getByRole('heading')).toHaveText('Player 2 wins!');
    await expect(game.top.locator('.evening')).toContainText(`1 ×02 ×${wins}`);
    await game.beat();
    await game.keyboard.pick(onward);
  }
  await game.expectScreen('title');
  const { scores, ...profile } = await game.profile();
  expect([scores, profile.feats]).toEqual([{}, []]);
});

test('one press plays the computer, the hint is a ghost’s while it is the hero, and a pad takes its seat', async ({
  page,
  game,
}) => {
  await game.open();
  await game.keyboard.pick('Ways to play', 'Versus');
  await expect(game.top).toContainText('Alone, you play the computer.');
  await expect(game.item(/^Play$/)).toBeFocused();
  await game.keyboard.pick(/^Play$/);
  await game.expectScreen('game');
  await game.hurryUntil((s) => s.phase === 'playing' && s.heroes[0].seat === 1);
  await expect(page.locator('.lane')).toHaveText([/^1(?!.*CPU)/, /CPU/]);
  await expect(page.locator('.tutor')).toContainText('Ghosts: dash');
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.tap('confirm');
  await game.pass(2);
  await expect(page.locator('.lane')).toHaveText([/^1(?!.*CPU)/, /^2(?!.*CPU)/]);
});

test('players come and go in mid-match, and a pilot makes up the numbers', async ({
  page,
  game,
}) => {
  await game.open();
  const pad = await joinLobbyByPad(game);
  await game.keyboard.pick(/^Play$/);
  await game.until((s) => s.phase === 'playing');
  await page.keyboard.press('KeyJ');
  await game.pass(2);
  expect(seatsIn(await game.snapshot())).toEqual([0, 1, 2]);

  await pad.unplug();
  await expect(game.top).toContainText('Player 2’s gamepad was unplugged');
  await game.click('P2 leaves', 'P3 leaves', 'Resume');
  await game.until((s) => s.ghosts.length === 1);
  await expect(page.locator('.lane')).toHaveText([/^1(?!.*CPU)/, /CPU/]);
  await game.hurryUntil((s) => s.scores[1] + s.scores[2] > 1000);
});

test('the lobby says why a maze will not do, and plays one that will', async ({ game }) => {
  await game.open((profile) => {
    profile.mazes = [71, 25].map((width) => ({
      id: `maze-${width}`,
      saved: toShareCode({ ...generateMaze({ seed: 1, width }), name: `Wide ${width}` }),
      draft: null,
    }));
  });
  await game.keyboard.pick(
    'Ways to play',
    'Versus',
    'Player 2',
    ...Array(5).fill('Maze'),
    /^Play$/,
  );
  await expect(game.top).toContainText(/Wide 71.*tag needs it all on one screen/);
  await game.keyboard.pick('Maze', /^Play$/);
  await expect(game.top.locator('.banner')).toContainText('Wide 25');
  expect((await game.snapshot()).wisps.length).toBeGreaterThan(10);
});

test('the mouse steers its own player, as a ghost too', async ({ page, game }) => {
  await game.open();
  await game.click('Ways to play', 'Versus', 'Player 2', /^Play$/);
  await game.expectScreen('game');
  await game.hurryUntil((s) => s.ghosts[0].seat === 0 && !/crypt|eyes/.test(s.ghosts[0].mode));
  await page.mouse.click(640, 107);
  await game.until((s) => [...s.heroes, ...s.ghosts].some((it) => it.seat === 0 && it.y === 10));
});

test('the scores of the Versus that was stay to be seen', async ({ game }) => {
  await game.open((profile) => {
    const { look } = profile.heroes[0];
    const entry = { id: 'old', name: 'Pia', score: 9460, night: 3, players: 1, speed: 100 };
    profile.scores['versus/normal'] = [{ ...entry, look, date: '2026-10-31' }];
  });
  await game.keyboard.pick('Top ten', 'Earlier rules');
  await expect(game.top).toContainText('Versus, before tag');
  await expect(game.top).toContainText('9,460');
});

test('either half of a keyboard dashes with its own Special', async ({ page, game }) => {
  await game.open();
  await game.keyboard.pick('Ways to play', 'Versus');
  await game.expectScreen('lobby');
  await page.keyboard.press('KeyJ');
  await game.keyboard.pick(/^Play$/);
  await game.until((s) => s.phase === 'playing' && s.ghosts[0].mode !== 'crypt');
  const [steer, special] = [
    ['ArrowRight', 'Slash'],
    ['KeyD', 'KeyX'],
  ][(await game.snapshot()).ghosts[0].seat];
  const stepsIn = async (ticks) => {
    const [before] = (await game.snapshot()).ghosts;
    await game.pass(ticks);
    return (await game.snapshot()).ghosts[0].x - before.x;
  };
  await page.keyboard.down(steer);
  const walked = await stepsIn(8);
  await page.keyboard.press(special);
  expect(await stepsIn(8)).toBeGreaterThan(1.5 * walked);
  expect(walked).toBeGreaterThan(5);
});

test('a guest’s double tap only joins, and a later press starts the match', async ({ game }) => {
  await game.open();
  await game.keyboard.pick('Ways to play', 'Versus');
  await game.expectScreen('lobby');
  const pad = await game.plugIn(STANDARD_PAD);
  for (let tap = 0; tap < 3; tap++) {
    await pad.tap(STANDARD_PAD.confirm);
    await game.look(9);
  }
  await expect(game.item('P2 leaves')).toBeVisible();
  await game.beat();
  await pad.tap('confirm');
  await game.expectScreen('game');
});

test('a hero rings blocks, and a ghost puts one out, by keys and by pad', async ({
  page,
  game,
}) => {
  await game.open();
  const pad = await joinLobbyByPad(game);
  await game.keyboard.pick(/^Play$/);
  await game.until((s) => s.phase === 'playing' && s.ghosts[0].mode !== 'crypt');
  const [{ seat: hero }] = (await game.snapshot()).heroes;

  /** Along the first arena's lanes, to each corner in turn. It leaves them running. */
  async function walk(seat, ...corners) {
    const ahead = async ([x, y]) => {
      const { heroes, ghosts } = await game.snapshot();
      const me = [...heroes, ...ghosts].find((it) => it.seat === seat);
      const [across, down] = [10 * x - me.x, 10 * y - me.y];
      const isAcross = Math.abs(across) > Math.abs(down);
      return {
        steps: Math.abs(across) + Math.abs(down),
        dir: isAcross ? (across > 0 ? 'Right' : 'Left') : down > 0 ? 'Down' : 'Up',
      };
    };
    for (const corner of corners) {
      const { dir } = await ahead(corner);
      await (seat === 0 ? page.keyboard.down(`Arrow${dir}`) : pad.hold(dir.toLowerCase()));
      for (let left = await ahead(corner); left.steps > 6; left = await ahead(corner))
        await game.pass(Math.ceil(left.steps / 4));
      await (seat === 0 ? page.keyboard.up(`Arrow${dir}`) : pad.hold());
    }
  }
  const round = (left, right, top, bottom) => [
    [left, top],
    [left, bottom],
    [right, bottom],
    [right, top],
  ];

  // Four small blocks in a row, and off to a far corner.
  for (const right of [13, 10, 7, 4]) await walk(hero, ...round(right - 3, right, 11, 14));
  await walk(hero, [29, 11], [29, 14]);
  await expect(page.locator('.lane').nth(hero)).toContainText(/\+\d+\/s/);
  await game.hurryUntil((s) => s.claims.some(({ candles }) => candles.length > 0));
  const { claims } = await game.snapshot();
  expect(claims.map(({ seat }) => seat)).toEqual(Array(4).fill(hero));

  const { x } = claims.find(({ candles }) => candles.length > 0);
  const [left, right] = [x / 10 - 1, x / 10 + 2];
  await walk(1 - hero, [1, 7], [1, 14], [right, 14], [right, 11], [left, 11]);
  await game.pass(10);
  const { claims: kept, scores } = await game.snapshot();
  expect(kept.map((it) => it.x)).not.toContain(x);
  expect(scores[1 - hero]).toBeGreaterThanOrEqual(400);
});
