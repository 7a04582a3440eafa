import { expect, test } from 'vitest';
import { newProfile } from './profile';
import { seedOn } from '../modes/daily/mode';
import { startGame } from '../runs/setup';
import { streakUpTo, hasReached, mayPassBy, noteProgress, passBy } from './progress';
import { reachIn, setReach } from './reach';

const dailySetup = (date, difficulty) => ({ mode: 'daily', difficulty, seed: seedOn(date) });
function reaching(mode, night) {
  const profile = newProfile();
  setReach(profile, { mode }, { lastNight: night, furthestNight: night });
  return profile;
}
const reachesOf = (profile) =>
  Object.fromEntries(
    Object.keys(profile.progress).map((mode) => [mode, reachIn(profile, { mode })]),
  );

function note(profile, partial, state, date = '2026-10-31') {
  const setup = { difficulty: 'normal', seed: 1, firstNight: 1, ...partial };
  noteProgress(profile, setup, Object.assign(startGame(setup), state), {
    date,
    isPicked: setup.firstNight > 1,
  });
  return profile;
}

test('a streak grows by a day at a time, across a year’s end, and breaks on a missed day', () => {
  const profile = newProfile();
  const clear = (date) =>
    streakUpTo(note(profile, dailySetup(date, 'normal'), { phase: 'won' }, date), date);
  expect(['2026-12-30', '2026-12-31', '2026-12-31', '2027-01-01'].map(clear)).toEqual([1, 2, 2, 3]);
  expect(['2027-01-02', '2027-01-03'].map((date) => streakUpTo(profile, date))).toEqual([3, 0]);
  expect(clear('2027-01-03')).toBe(1);
});

test('a day cleared while the clock was ahead neither blocks a streak nor breaks it', () => {
  const profile = newProfile();
  for (const date of ['2026-10-29', '2031-01-01', '2026-10-30', '2026-10-31'])
    note(profile, dailySetup(date, 'normal'), { phase: 'won' }, date);
  expect(streakUpTo(profile, '2026-10-31')).toBe(3);
});

test('the daily maze depends on the date alone', () => {
  const tilesOn = (date, difficulty) =>
    startGame({ ...dailySetup(date, difficulty), firstNight: 1 }).board.maze.tiles;
  expect(tilesOn('2026-10-31', 'gentle')).toBe(tilesOn('2026-10-31', 'nightmare'));
  expect(tilesOn('2026-10-31', 'normal')).not.toBe(tilesOn('2026-11-01', 'normal'));
});

test('clearing a night unlocks the next, and starting over forgets nothing', () => {
  const profile = note(
    reaching('rooftops', 4),
    { mode: 'rooftops', firstNight: 4 },
    { phase: 'cleared' },
  );
  note(profile, { mode: 'rooftops' }, { phase: 'lost' });
  expect(reachesOf(profile)).toEqual({ rooftops: { lastNight: 5, furthestNight: 5 } });
  expect(profile.feats).toEqual(['halfRoofs']);
});

test('only the last night wins Arcade', () => {
  const featsAfter = (firstNight) =>
    note(reaching('arcade', 31), { mode: 'arcade', firstNight }, { phase: 'cleared' }).feats;
  expect([featsAfter(30), featsAfter(31)]).toEqual([[], ['arcade']]);
});

test('ordinary nights can be passed by as far as the keeper, and earn nothing', () => {
  const profile = newProfile();
  for (let night = 1; night <= 31; night++) passBy(profile, 'arcade', night);
  expect(reachesOf(profile)).toEqual({ arcade: { lastNight: 6, furthestNight: 6 } });
  expect({ ...profile, progress: {} }).toEqual(newProfile());
});

test('a night cannot be passed by before it is reached, once it is cleared, or in another mode', () => {
  const profile = reaching('arcade', 4);
  profile.nights['arcade/restless-rows/gentle'] = { bests: { 2: 10 }, medals: [] };
  const passable = [1, 2, 3, 4, 5].filter((night) => mayPassBy(profile, 'arcade', night));
  expect(passable).toEqual([1, 3, 4]);
  expect(['rooftops', 'classic'].some((mode) => mayPassBy(profile, mode, 1))).toBe(false);
  passBy(profile, 'arcade', 1);
  expect(reachesOf(profile)).toEqual({ arcade: { lastNight: 2, furthestNight: 4 } });
});

test('racing a replay from another day, or from a night not reached, unlocks nothing', () => {
  const profile = note(newProfile(), { mode: 'daily', seed: 5 }, { phase: 'won' });
  note(profile, { mode: 'arcade', firstNight: 13 }, { phase: 'won' });
  expect(profile).toEqual(newProfile());
});

test('winning Classic opens its generated nights, and leaves Arcade as it was', () => {
  const profile = note(
    reaching('classic', 13),
    { mode: 'classic', firstNight: 13 },
    { phase: 'won' },
  );
  note(profile, { mode: 'classic', firstNight: 14 }, { phase: 'cleared', night: 20 });
  expect(reachesOf(profile)).toEqual({ classic: { lastNight: 14, furthestNight: 14 } });
});

test('going on after a win in Arcade leaves Classic where it was', () => {
  const profile = { ...reaching('classic', 3), feats: ['arcade'] };
  for (const phase of ['ready', 'cleared'])
    note(profile, { mode: 'classic', firstNight: 14 }, { phase });
  expect(reachesOf(profile)).toEqual({ classic: { lastNight: 3, furthestNight: 3 } });
  const isOpen = (firstNight) => hasReached(profile, { mode: 'classic', firstNight });
  expect([3, 4, 13, 14].map(isOpen)).toEqual([true, false, false, true]);
});
