import { expect, test } from 'vitest';
import { translator } from '../../../text/translator';
import { marksOf } from '../../witching/grades';
import { shareText } from './share-text';

const t = translator('en');
const RESULT = {
  date: '2026-10-31',
  difficulty: 'normal',
  players: 1,
  speed: 100,
  isFinished: true,
};
const { gold } = marksOf('daily');

test('a result has its date, medal, score and streak, and never more than ten pumpkins', () => {
  expect(shareText(t, { ...RESULT, score: 3 * gold }, 5).split('\n')).toEqual([
    'Hallowmaze Daily 2026-10-31 · Normal',
    `🥇 Gold · ${(3 * gold).toLocaleString('en')} points`,
    '🎃'.repeat(10),
    'Streak: 5 days',
  ]);
  expect(shareText(t, { ...RESULT, score: gold - 1 }, 0)).toMatch(/🥈.*\n(🎃){9}⬛$/u);
});

test('it owns up to help, and boasts of nothing that was not won', () => {
  expect(shareText(t, { ...RESULT, score: 10, players: 2, speed: 50 }, 1).split('\n')).toEqual([
    'Hallowmaze Daily 2026-10-31 · Normal · 2 players · speed 50%',
    '10 points',
    '⬛'.repeat(10),
  ]);
});

test('a game that was given up says so, and claims no streak', () => {
  expect(
    shareText(t, { ...RESULT, score: 10, isFinished: false }, 5)
      .split('\n')
      .slice(1),
  ).toEqual(['10 points · Given up before midnight', '⬛'.repeat(10)]);
});
