import { dequal } from 'dequal/lite';
import { describe, expect, test } from 'vitest';
import { PILOTS } from '../../renderer/bot/pilots';
import { offerIn } from '../../renderer/modes/endless/offer';
import { MODES } from '../../renderer/modes/registry';
import { clearNight } from '../../renderer/rules/tick';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { hallowmaze, jsonLines } from '../cli/hallowmaze';
import { recordRun } from '../support/endless';
import { LONG } from '../support/long';
import { setupOf } from '../support/recordings';

const run = (options) =>
  hallowmaze('.', 'simulate', '--json', '--seed', '1', ...options.split(' '));
const simulate = (options) => jsonLines(run(options));
const total = (games, read) => games.reduce((sum, game) => sum + read(game), 0);
const traceOf = (options) => simulate(`--trace ${options}`).slice(0, -1);

/** The places of an expert's picks between two nights of Endless, with all the stops that there are. */
function placesPicked(manner) {
  const mode = MODES.endless;
  const road = { reward: { improvements: 2, hasPedlar: true } };
  const { game } = recordRun({ road, purse: 5000 }, () => true);
  const steer = PILOTS.expert({ seed: 1, seat: 0, mode, ...manner });
  const places = [];
  clearNight(game);
  while (game.night === 1) {
    const offer = offerIn(game);
    mode.engine.advance(game, [steer(game)]);
    const made = game.events.find(({ type }) => type === 'choice-made');
    if (made) places.push(offer.findIndex((it) => dequal(it, made.choice)));
  }
  return places;
}

describe('--habit', () => {
  const NIGHT = '--player regular --night 2';

  test('the hasty save sooner than the careful, and hoarders later', LONG, () => {
    const [hasty, careful, hoarder] = ['hasty', undefined, 'hoarder'].map((habit) =>
      total([1, 2, 3, 4, 5], (seed) => {
        const game = startGame(setupOf({ mode: 'arcade', seed }));
        const steer = PILOTS.regular({ seed, seat: 0, mode: MODES.arcade, habit });
        while (!isOver(game) && !game.events.some(({ type }) => type === 'wisp-saved'))
          MODES.arcade.engine.advance(game, [steer(game)]);
        return game.clock;
      }),
    );
    expect(hasty).toBeLessThan(careful);
    expect(hoarder).toBeGreaterThan(careful);
  });

  test('the blind are caught far more often than other hoarders', LONG, () => {
    // By the time played, since a game has only so many lives to lose.
    const [blind, hoarder] = ['blind', 'hoarder'].map((habit) => {
      const games = simulate(`${NIGHT} --games 20 --habit ${habit}`);
      return total(games, ({ deaths }) => deaths) / total(games, ({ ticks }) => ticks);
    });
    expect(blind).toBeGreaterThan(1.5 * hoarder);
  });

  test.each([0, 9])('`first` takes the first of every offer, %i ticks late', (delayTicks) => {
    expect(new Set(placesPicked({ habit: 'first', delayTicks }))).toEqual(new Set([0]));
  });

  test('with no rings to ignore, `ringless` plays as the careful do', () => {
    const [game] = simulate(`--mode classic ${NIGHT} --habit ringless --lag 0`);
    expect([game]).toEqual(simulate(`--mode classic ${NIGHT}`));
    expect(game.rings).toBe(0);
  });

  test('`ringless` closes fewer rings than the careful do', () => {
    const [ringless, careful] = [' --habit ringless', ''].map((habit) =>
      total(simulate(`${NIGHT} --games 3${habit}`), ({ rings }) => rings),
    );
    expect(ringless).toBeLessThan(careful / 2);
  });
});

describe('--lag', () => {
  test('holds back the first move by that long', () => {
    const [prompt, late] = [0, 100].map((lag) =>
      traceOf(`--player expert --ticks 200 --lag ${lag}`).findIndex(
        ({ heroes: [{ x, y }] }, _, [start]) => x !== start.heroes[0].x || y !== start.heroes[0].y,
      ),
    );
    expect(late - prompt).toBe(6);
  });

  test('is allowed for, so that turns are still made and an easy night is no longer', LONG, () => {
    const [prompt, late] = [0, 200].map((lag) =>
      simulate(`--player expert --difficulty gentle --night 1 --games 10 --lag ${lag}`),
    );
    expect(late.map(({ outcome }) => outcome)).toEqual(Array(10).fill('won'));
    expect(total(late, ({ ticks }) => ticks)).toBeLessThan(1.2 * total(prompt, (it) => it.ticks));
  });

  test('does not make a pilot miss any of its picks', () => {
    const prompt = placesPicked({});
    expect(Math.max(...prompt)).toBeGreaterThan(0);
    expect(placesPicked({ delayTicks: 9 })).toEqual(prompt);
  });
});

test('`rings` counts those that the trace shows closing', () => {
  const lines = simulate('--player expert --night 1 --ticks 900 --trace');
  const { rings } = lines.pop();
  const closings = lines.filter(({ hallowed }, i) => hallowed > lines[i - 1]?.hallowed);
  expect([rings, rings > 0]).toEqual([closings.length, true]);
});

test('neither a habit nor lag changes the bot', () => {
  expect(simulate('--night 1 --habit blind --lag 200')).toEqual(simulate('--night 1'));
});

test.each(['--habit lazy', '--lag -1', '--lag 1001', '--lag soon'])('%s is misuse', (option) => {
  const { status, stderr } = run(option);
  expect(status).toBe(2);
  expect(stderr).toContain(option.split(' ')[0]);
});

test.each([
  ['--night 31 --games 10', ['ghost', 'keeper']],
  ['--mode rooftops --night 8 --games 10', ['ghost', 'hunter']],
  ['--mode versus --ticks 3000', ['tag']],
])('with %s, the causes are %j and add up to the deaths', LONG, (options, expected) => {
  const games = simulate(`--player novice ${options}`);
  expect(new Set(games.flatMap(({ causes }) => Object.keys(causes)))).toEqual(new Set(expected));
  for (const { causes, deaths } of games) expect(total(Object.values(causes), Number)).toBe(deaths);
});
