import { expect, test } from 'vitest';
import { setupOf } from '../../tests/support/recordings';
import { PRIZES } from '../art/wardrobe';
import { DIFFICULTIES } from '../rules/tuning';
import { startGame } from '../runs/setup';
import { countMedals, mergeNightRecords, recordOf } from './night-records';
import { newProfile } from './profile';
import { noteProgress } from './progress';
import { setReach } from './reach';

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

test('a night with a feat gives that medal, and none for its wisps', () => {
  const medalsFor = (isDone) =>
    clear(newProfile(), 1, { feat: { isDone }, livesLost: 1 }).nights['arcade/lantern-walk/normal']
      .medals;
  expect([true, false].map(medalsFor)).toEqual([['feat', 'par'], ['par']]);
});

test('a medal for wisps is kept beside the feat’s, and the two count as one', () => {
  const profile = newProfile();
  profile.nights['arcade/lantern-walk/normal'] = { bests: { 1: 9000 }, medals: ['wisps'] };
  expect(countMedals(profile.nights, 'arcade')).toBe(1);
  clear(profile, 1, { feat: { isDone: true } });
  expect(profile.nights['arcade/lantern-walk/normal'].medals).toEqual([
    'wisps',
    'feat',
    'unhurt',
    'par',
  ]);
  expect(countMedals(profile.nights, 'arcade')).toBe(3);
});

test('one difficulty’s medals can be counted apart', () => {
  const { nights } = clear(
    clear(newProfile(), 1, {}),
    1,
    { livesLost: 1 },
    { difficulty: 'gentle' },
  );
  expect(DIFFICULTIES.map((it) => countMedals(nights, 'arcade', it))).toEqual([2, 3, 0]);
});

test('every medal of October earns every prize for medals, and its keepers one of their own', () => {
  const profile = newProfile();
  const earnedOn = {};
  for (let night = 1; night <= 31; night++) {
    clear(profile, night, { feat: { isDone: true } });
    for (const feat of profile.feats) earnedOn[feat] ??= night;
  }
  expect(earnedOn).toEqual({
    medals5: 2,
    medals15: 5,
    medals27: 9,
    medals39: 13,
    medals55: 19,
    medals75: 25,
    medals93: 31,
    keepers: 31,
    arcade: 31,
  });
  expect(Object.keys(PRIZES)).toEqual(expect.arrayContaining(profile.feats));
});

test('whoever finds the road open past the keepers still has them to beat', () => {
  const profile = newProfile();
  setReach(profile, { mode: 'arcade' }, { lastNight: 31, furthestNight: 31 });
  expect(clear(profile, 31, {}).feats).toEqual(['arcade']);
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
