import { expect, test } from 'vitest';
import { setupOf } from '../../tests/support/recordings';
import { startGame } from '../runs/setup';
import { countMedals, mergeNightRecords, recordOf } from './night-records';
import { newProfile } from './profile';
import { noteProgress } from './progress';

const PERFECT = { score: 7000, par: 6000, saved: 28, wisps: 28, livesLost: 0 };

function clear(profile, night, tally, changes = {}) {
  const setup = setupOf({ mode: 'arcade', firstNight: night, ...changes });
  const game = { ...startGame(setup), phase: 'cleared' };
  const occasion = { date: '2026-10-31', isPicked: false };
  noteProgress(profile, setup, game, occasion, { ...PERFECT, night, ...tally });
  return profile;
}

test('medals add up over games, and a worse game takes nothing away', () => {
  const profile = clear(newProfile(), 1, { saved: 27, livesLost: 1, score: 6000 });
  clear(profile, 1, { saved: 27, score: 5999 });
  expect(profile.nights).toEqual({
    'arcade/lantern-walk/normal': { bests: { 2: 6000 }, medals: ['par', 'unhurt'] },
  });
});

test('five different medals earn a piece, and one won on two difficulties counts once', () => {
  const profile = clear(newProfile(), 1, {});
  clear(profile, 1, {}, { difficulty: 'gentle' });
  expect([countMedals(profile.nights, 'arcade'), profile.feats]).toEqual([3, []]);
  expect(clear(profile, 2, { livesLost: 1 }).feats).toEqual(['medals5']);
});

test('a race on a night not yet reached earns nothing', () => {
  expect(clear(newProfile(), 7, {}).nights).toEqual({});
});

test('two windows, or a backup, keep the best of both', () => {
  const [a, b] = [{ livesLost: 1 }, { score: 100 }].map((it) => clear(newProfile(), 1, it).nights);
  expect(mergeNightRecords(a, b, {})).toEqual({
    'arcade/lantern-walk/normal': { bests: { 2: 7000 }, medals: ['wisps', 'par', 'unhurt'] },
  });
});

test('a best under earlier rules is kept apart from today’s, and its medals still count', () => {
  const earlier = { 'arcade/lantern-walk/normal': { bests: { 1: 9000 }, medals: ['par'] } };
  const firstNightIn = (nights) => recordOf(nights, { mode: 'arcade', difficulty: 'normal' }, 1);
  expect(firstNightIn(earlier)).toEqual({ best: 0, earlierBest: 9000, medals: ['par'] });

  const played = (nights) => clear({ ...newProfile(), nights }, 1, { score: 100, saved: 0 }).nights;
  const both = { best: 100, earlierBest: 9000, medals: ['par', 'unhurt'] };
  expect(firstNightIn(played(structuredClone(earlier)))).toEqual(both);
  expect(firstNightIn(mergeNightRecords(earlier, played({}), undefined))).toEqual(both);
});
