import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openReplay } from '../../tests/support/forgeries';
import { migrate } from '../formats/versions';
import { planIn } from '../modes/plans';
import { unpackRecording } from './replay-body';
import { REPLAY_MIGRATIONS } from './replay-migrations';
import { courseFor } from './setup';

const RELEASED_3 = {
  arcade: '4/replays/bait-arcade.hreplay',
  witching: '3/replays/witching.hreplay',
  endless: '3/replays/endless.hreplay',
  rooftops: '3/replays/rooftops.hreplay',
  harvest: '3/replays/harvest.hreplay',
  classic: '4/replays/bait-classic.hreplay',
  werewolf: '4/replays/werewolf-mercy.hreplay',
};

/** A released body of version 3, in which all that is ever sent is one command from the second seat. */
function sending(command, name, changes = {}) {
  const { body } = openReplay(readFileSync(`tests/released/${RELEASED_3[name]}`));
  const setup = { ...body.setup, ...changes };
  return { ...body, setup, commands: [[{}, command]], waits: [0], picks: [0] };
}

const from3 = (body) => unpackRecording(migrate(body, 3, REPLAY_MIGRATIONS));
const HEAVY_SECOND = { builds: ['nimble', 'heavy', 'heavy', 'heavy'] };

test.each(['rooftops', 'classic'])('a lone game of %s from version 3 has today’s plans', (mode) => {
  const { setup, plans } = from3(sending({}, mode));
  const course = courseFor(setup);
  expect(setup.mode).toBe(mode);
  expect(plans).toEqual(plans.map((_, index) => course.plan(setup.firstNight + index)));
});

test('a Witching Hour from version 3 is cleared by sweets, driven by saves, and has no rings', () => {
  const [{ mechanics }] = from3(sending({}, 'witching')).plans;
  expect(mechanics).toMatchObject({
    quarters: { lastSweets: 14 },
    tempo: { drivenBy: 'saves', stepsLostIfCaught: 0, momentumPerCatch: 0 },
    'getting-up': { losesLine: false },
  });
  expect(mechanics).not.toHaveProperty('rings');
});

test('a night of Harvest from version 3 has today’s land, and its own numbers', () => {
  const { setup, plans } = from3(sending({}, 'harvest'));
  const todays = courseFor(setup).plan(1);
  expect(plans[0].maze).toEqual(todays.maze);
  expect(plans[0]).not.toEqual(todays);
});

test('a lone game of Arcade from version 3 has today’s plan for its maze, less the rings', () => {
  const { setup, plans } = from3(sending({}, 'arcade'));
  const [{ maze, tuning, mechanics }] = plans;
  const pace = { tuning, mechanics: { bat: mechanics.bat } };
  expect(mechanics).not.toHaveProperty('rings');
  expect(plans[0]).toEqual(planIn(maze, setup.difficulty, pace));
});

test.each([
  ['a leaver', () => sending({ leave: true }, 'harvest'), { tuning: { leaving: null } }],
  [
    'a partner',
    () => sending({ join: 'hero' }, 'arcade'),
    { mechanics: { together: { mostRescuesPaid: null } }, tuning: { leaving: { safeReturns: 1 } } },
  ],
  [
    'a heavy hero',
    () => sending({ join: 'hero' }, 'rooftops', HEAVY_SECOND),
    { mechanics: { stunts: { surgeMends: false } } },
  ],
  [
    'a heavy seat left empty',
    () => sending({}, 'rooftops', HEAVY_SECOND),
    { mechanics: { stunts: { surgeMends: true } } },
  ],
  [
    'Endless’s werewolf',
    () => sending({}, 'werewolf'),
    { mechanics: { mercy: { slowsHunter: false } } },
  ],
])('a game from version 3 with %s keeps the rules that it met', (_, bodyOf, plan) => {
  const body = bodyOf();
  const { prelude, ...read } = from3({ ...body, prelude: body });
  for (const { plans } of [read, prelude]) expect(plans[0]).toMatchObject(plan);
});
