import { describe, expect, test } from 'vitest';
import { hallowmaze, jsonLines } from '../cli/hallowmaze';

const run = (options) =>
  hallowmaze('.', 'simulate', '--json', '--seed', '1', ...options.split(' '));
const simulate = (options) => jsonLines(run(options));
const total = (games, read) => games.reduce((sum, game) => sum + read(game), 0);
const traceOf = (options) => simulate(`--trace ${options}`).slice(0, -1);

describe('--habit', () => {
  const NIGHT = '--player regular --night 2';

  test('the hasty carry shorter lines than the careful, and hoarders longer', () => {
    const [hasty, careful, hoarder] = [' --habit hasty', '', ' --habit hoarder'].map((habit) => {
      const trace = traceOf(`${NIGHT} --games 3${habit}`).filter(({ wisps }) => wisps);
      const lineIn = ({ wisps }) => wisps.filter(({ state }) => state === 'following').length;
      return total(trace, lineIn) / trace.length;
    });
    expect(hasty).toBeLessThan(careful);
    expect(hoarder).toBeGreaterThan(careful);
  });

  test('the blind are caught far more often than other hoarders', () => {
    const [blind, hoarder] = ['blind', 'hoarder'].map((habit) =>
      total(simulate(`${NIGHT} --games 20 --habit ${habit}`), ({ deaths }) => deaths),
    );
    expect(blind).toBeGreaterThan(1.5 * hoarder);
  });

  test.each([0, 150])('`first` ends with the first card of every offer, at %i ms', (lag) => {
    const lines = simulate(
      `--mode endless --player expert --habit first --lag ${lag} --ticks 8000 --trace`,
    );
    const { hand } = lines.pop();
    expect(hand.length).toBeGreaterThan(1);
    expect(hand).toEqual(lines.flatMap(({ offer }) => offer.slice(0, 1)));
  });

  test('with no rings to ignore, `ringless` plays as the careful do', () => {
    const [game] = simulate(`${NIGHT} --habit ringless --lag 0`);
    expect([game]).toEqual(simulate(NIGHT));
    expect(game.rings).toBe(0);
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

  test('is allowed for, so that turns are still made and an easy night is no longer', () => {
    const [prompt, late] = [0, 200].map((lag) =>
      simulate(`--player expert --difficulty gentle --night 1 --games 10 --lag ${lag}`),
    );
    expect(late.map(({ outcome }) => outcome)).toEqual(Array(10).fill('won'));
    expect(total(late, ({ ticks }) => ticks)).toBeLessThan(1.2 * total(prompt, (it) => it.ticks));
  });

  test('does not make a pilot miss its pick of a card', () => {
    const lines = simulate('--mode endless --player expert --lag 150 --ticks 12000 --trace');
    const { hand } = lines.pop();
    expect(hand).not.toEqual(lines.flatMap(({ offer }) => offer.slice(0, 1)));
  });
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
  ['--night 13 --games 10', ['ghost', 'keeper']],
  ['--mode rooftops --night 8 --games 10', ['ghost', 'hunter']],
  ['--mode versus --ticks 3000', ['tag']],
])('with %s, the causes are %j and add up to the deaths', (options, expected) => {
  const games = simulate(`--player novice ${options}`);
  expect(new Set(games.flatMap(({ causes }) => Object.keys(causes)))).toEqual(new Set(expected));
  for (const { causes, deaths } of games) expect(total(Object.values(causes), Number)).toBe(deaths);
});
