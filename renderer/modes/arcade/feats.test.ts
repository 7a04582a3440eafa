import { expect, test } from 'vitest';
import { gameIn, hold } from '../../../tests/support/games';
import { setupOf } from '../../../tests/support/recordings';
import { PILOTS } from '../../bot/pilots';
import { describeAttempt } from '../../contract/medals';
import { KEEPER } from '../../mechanics/keeper/keeper';
import { seconds } from '../../rules/units';
import { startGame } from '../../runs/setup';
import { LANGUAGES } from '../../text/languages';
import { translator } from '../../text/translator';
import { keepTally } from '../tally';
import { attemptAt, FEATS, watchFeat } from './feats';
import { MEASURES } from './measures';
import { ARCADE } from './mode';
import { ARCADE_NIGHTS, arcadePlan } from './nights';

const english = (attempt) => [...describeAttempt(translator('en'), attempt), attempt.isDone];

/** What the feat says after each second of going right. */
function goingRight(drawing, feat, duration) {
  const game = gameIn(drawing);
  const attemptIn = watchFeat(feat, game);
  return Array.from({ length: duration }, () => {
    let attempt;
    for (let tick = 0; tick < seconds(1); tick++) {
      hold(game, 'right', 1);
      attempt = attemptIn(game);
    }
    return english(attempt);
  });
}

test('each night has a feat, unlike the last night’s, and each measure has a night', () => {
  expect(Object.keys(FEATS)).toEqual(ARCADE_NIGHTS.map(({ id }) => id));
  const measures = Object.values(FEATS).map(([measure]) => measure);
  expect(measures.filter((it, index) => it === measures[index - 1])).toEqual([]);
  expect(new Set(measures)).toEqual(new Set(Object.keys(MEASURES)));
});

test.each(LANGUAGES)('in %s, a feat’s words have its own number', (language) => {
  for (const feat of Object.values(FEATS)) {
    const words = describeAttempt(translator(language), attemptAt(feat, 0));
    expect(words.join()).not.toMatch(/nightFeat|attempt\.|{{/);
    if (feat[1] > 1) expect(words[0]).toContain(String(feat[1]));
  }
});

test('a feat that forbids something is lost by one slip too many', () => {
  const maze = `
    ##################
    #.P o          o #
    ##################`;
  const said = goingRight(maze, ['pumpkins', 1], 3);
  expect([said[0], said[2]]).toEqual([
    ['Eat one pumpkin at most', 'It happened once', true],
    ['Eat one pumpkin at most', 'It happened 2 times', false],
  ]);
});

test('a feat against the clock holds for all of its last second', () => {
  expect(goingRight('#.P #', ['time', 2], 3).map(([, ...standing]) => standing)).toEqual([
    ['Time taken: 1 second', true],
    ['Time taken: 2 seconds', true],
    ['Time taken: 3 seconds', false],
  ]);
});

test('a feat is watched afresh each night', () => {
  const game = startGame(setupOf({ mode: 'arcade', difficulty: 'gentle' }));
  const pilot = PILOTS.expert({ mode: ARCADE, seed: 1, seat: 0 });
  const tallier = keepTally(
    game,
    () => 0,
    (dusk) => watchFeat(['chain', 1], dusk),
  );
  let [longest, lastTally] = [0, null];
  while (game.night === 1 && game.tick < seconds(600)) {
    ARCADE.engine.advance(game, [pilot(game)]);
    for (const { links = 0 } of game.events) longest = Math.max(longest, links);
    lastTally = tallier.see(game) ?? lastTally;
  }
  expect(english(lastTally.feat).slice(1)).toEqual([`Best: ${longest} of 1`, true]);
  expect(english(tallier.attempt()).slice(1)).toEqual(['Best: 0 of 1', false]);
});

test('no feat asks for more wounds than its keeper has on Gentle', () => {
  const nights = ARCADE_NIGHTS.flatMap(({ id }, i) =>
    MEASURES[FEATS[id][0]] === MEASURES.sextonHeld ? [{ id, night: i + 1 }] : [],
  );
  const woundsOn = (night) =>
    KEEPER.tuningIn(arcadePlan(night, 'gentle')).phases.reduce((sum, it) => sum + it.wounds, 0);
  expect(nights.map(({ id, night }) => FEATS[id][1] <= woundsOn(night))).toEqual([
    true,
    true,
    true,
  ]);
});
