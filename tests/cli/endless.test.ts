import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { kindOf } from '../../renderer/mechanics/cards/deck';
import { CROSSROADS } from '../../renderer/mechanics/crossroads/crossroads';
import { nameOf } from '../../renderer/mechanics/crossroads/offers';
import { LAST_NIGHT } from '../../renderer/modes/endless/acts';
import { DECKS } from '../../renderer/modes/endless/decks';
import { HERO_NAMES, HEROES } from '../../renderer/modes/endless/heroes';
import { LAST_MOON } from '../../renderer/modes/endless/moons';
import { parseReplay } from '../../renderer/runs/replay-file';
import { LONG } from '../support/long';
import { converse } from './agent';
import { hallowmaze, jsonLines } from './hallowmaze';

const folder = mkdtempSync(join(tmpdir(), 'hallowmaze-'));
afterAll(() => rmSync(folder, { recursive: true }));
const run = (options) => hallowmaze(folder, ...`simulate --json --seed 1 ${options}`.split(' '));
const simulate = (options) => jsonLines(run(`--mode endless ${options}`));

test('--hero, --moon and --deck set the run up, and its replay is vouched for', () => {
  const options = { hero: HERO_NAMES.at(-1), moon: LAST_MOON, deck: 1 };
  const flags = Object.entries(options).map(([name, value]) => `--${name} ${value}`);
  const [snapshot] = simulate(`${flags.join(' ')} --ticks 1 --trace --record run.hreplay`);
  expect(snapshot).toMatchObject({ special: HEROES[options.hero].special, cards: [], purse: 0 });
  expect(parseReplay(readFileSync(join(folder, 'run.hreplay'))).setup.options).toEqual(options);
  expect(hallowmaze(folder, 'verify', 'run.hreplay').status).toBe(0);
});

test.each([
  ['--mode endless --hero nobody', HERO_NAMES.join(', ')],
  [`--mode endless --moon ${LAST_MOON + 1}`, '--moon must be one of'],
  [`--mode endless --deck ${DECKS.length + 1}`, '--deck must be one of'],
  [`--mode arcade --hero ${HERO_NAMES[0]}`, 'takes no --hero'],
])('%s is misuse', (options, said) => {
  expect(run(options)).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
});

test('only Endless has a `hand`', () => {
  expect(simulate('--ticks 1')[0].hand).toEqual([]);
  expect(jsonLines(run('--ticks 1'))[0]).not.toHaveProperty('hand');
});

test('a run can end `won`, on its last night and with its treats in `hand`', LONG, () => {
  const games = simulate('--difficulty gentle --games 3');
  const { night, hand } = games.find(({ outcome }) => outcome === 'won');
  expect([night, hand.filter(kindOf).length]).toEqual([LAST_NIGHT, CROSSROADS.usual.slots]);
});

describe('an agent beside a bot', LONG, () => {
  const BESIDE = '--mode endless --difficulty gentle --player bot,pipe';
  const STOPS = ['prize', 'improvement', 'pedlar', 'roads'];

  function stopOf({ choices }) {
    const last = choices.at(-1);
    if (last.type !== 'pass') return last.type === 'road' ? 'roads' : 'full';
    if (last.wisps === 0) return 'pedlar';
    return choices[0].type === 'card' ? 'prize' : 'improvement';
  }

  /** The second card of a prize, a road that promises an improvement, and nothing of the pedlar's. */
  function pickAt(seen) {
    const promising = seen.choices.findIndex(({ road }) => road?.reward.improvements);
    const places = { prize: 1, pedlar: seen.choices.length - 1, roads: Math.max(0, promising) };
    return places[stopOf(seen)] ?? 0;
  }

  test('has `offer` and `choices` at every stop and nowhere else, and gets what it picks', async () => {
    const met = new Set();
    const { snapshots, status } = await converse(folder, BESIDE, (seen) => {
      if (!seen.offer) return STOPS.every((it) => met.has(it)) ? null : {};
      met.add(stopOf(seen));
      return { pick: pickAt(seen) };
    });
    expect([status, [...met]]).toEqual([0, expect.arrayContaining(STOPS)]);
    for (const [i, seen] of snapshots.entries()) {
      if (!seen.offer) continue;
      const [choice, next] = [seen.choices[pickAt(seen)], snapshots[i + 1]];
      expect([seen.phase, seen.offer]).toEqual(['cleared', seen.choices.map(nameOf)]);
      if (choice.type === 'road') expect(next.night).toBe(choice.road.night);
      else if (choice.type === 'card' && stopOf(next) !== 'full')
        expect(next.cards.at(-1)).toBe(choice.card);
    }
    expect(snapshots.filter(({ offer, choices }) => !offer && choices?.length > 0)).toEqual([]);
  });

  test('plays its hero’s Special', async () => {
    const hashWith = async (special) =>
      (await converse(folder, `${BESIDE} --ticks 300`, () => ({ special }))).games[0].hash;
    expect(await hashWith(true)).not.toBe(await hashWith(false));
  });
});
