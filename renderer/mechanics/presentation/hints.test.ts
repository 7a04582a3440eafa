import { expect, test } from 'vitest';
import { seconds } from '../../rules/units';
import { FIRST_TURN, GAP_TICKS, nextTurn, PATIENCE_TICKS, readingTicks } from './hints';

const READ = readingTicks('Steer');

/** Hints are named by their text, and given the most pressing first. */
function tutorOf(hints) {
  const world = { phase: 'playing', applying: Object.keys(hints), followed: [] };
  const learned = [];
  const all = Object.entries(hints).map(([text, more]) => ({
    text,
    applies: () => world.applying.includes(text),
    isLearned: () => world.followed.includes(text),
    ...more,
  }));
  let turn = FIRST_TURN;
  /** Returns each stretch of what was on screen, and how long it was. */
  function watch(ticks) {
    const stretches = [];
    for (let tick = 0; tick < ticks; tick++) {
      turn = nextTurn(turn, world, {
        hints: all.filter(({ text }) => !learned.includes(text)),
        textOf: ({ text }) => text,
        learn: ({ text }) => learned.push(text),
      });
      const text = turn.hint?.text ?? '';
      if (stretches.at(-1)?.[0] !== text) stretches.push([text, 0]);
      stretches.at(-1)[1]++;
    }
    return stretches;
  }
  return { world, learned, watch, sees: (ticks) => watch(ticks).map(([text]) => text) };
}

test('a longer hint is given longer, and none less than two and a half seconds', () => {
  expect(READ).toBe(seconds(2.5));
  expect(readingTicks('x'.repeat(70))).toBeGreaterThan(seconds(4));
});

test('a hint that is followed at once stays to be read, and a gap comes before the next', () => {
  const { world, learned, watch } = tutorOf({ Steer: {}, Wake: {} });
  world.followed = ['Steer'];
  expect(watch(2)).toEqual([['Steer', 2]]);
  world.followed = [];
  expect(learned).toEqual([]);
  expect(watch(READ - 2 + GAP_TICKS + 900)).toEqual([
    ['Steer', READ - 2],
    ['', GAP_TICKS],
    ['Wake', 900],
  ]);
  expect(learned).toEqual(['Steer']);
});

test('a more pressing hint waits for the reading, and the other comes back after it', () => {
  const { world, learned, watch, sees } = tutorOf({ Bite: {}, Wake: {} });
  world.applying = ['Wake'];
  watch(1);
  Object.assign(world, { applying: ['Bite', 'Wake'], followed: ['Bite'] });
  expect(sees(READ - 1)).toEqual(['Wake']);
  expect(sees(2 * READ)).toEqual(['', 'Bite', '', 'Wake']);
  expect(learned).toEqual(['Bite']);
});

test('a hint that is never followed does not keep the others off for ever', () => {
  const { world, sees } = tutorOf({ Ring: {}, Grim: {} });
  world.followed = ['Grim'];
  expect(sees(PATIENCE_TICKS)).toEqual(['Ring']);
  expect(sees(3 * PATIENCE_TICKS)).toEqual(['', 'Grim', '', 'Ring']);
});

test('a hint whose moment passed while another was up is not shown late', () => {
  const { world, watch, sees } = tutorOf({ Steer: {}, Ring: {}, Wake: {} });
  world.followed = ['Steer'];
  watch(60);
  world.applying = ['Wake'];
  expect(sees(READ)).toEqual(['Steer', '', 'Wake']);
});

test('a hint that applied for an instant can still be read, unless it would mislead', () => {
  for (const isFleeting of [false, true]) {
    const { world, learned, watch } = tutorOf({ Bite: { isFleeting } });
    watch(1);
    world.applying = [];
    expect(watch(2 * READ)[0]).toEqual(isFleeting ? ['', 2 * READ] : ['Bite', READ - 1]);
    expect(learned).toEqual([]);
  }
});

test.each(['death', 'cleared'])('one cut short by "%s" is not learned, and comes back', (phase) => {
  const { world, learned, watch, sees } = tutorOf({ Steer: {} });
  world.followed = ['Steer'];
  watch(60);
  world.phase = phase;
  expect([sees(2 * READ), learned]).toEqual([[''], []]);
  world.phase = 'ready';
  expect(watch(READ + 1)[0]).toEqual(['Steer', READ]);
  expect(learned).toEqual(['Steer']);
});
