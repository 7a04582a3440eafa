import { afterEach, expect, test, vi } from 'vitest';
import { releasedIds } from '../../tests/released/night-ids';
import { MODES } from '../modes/registry';
import { parseDocument } from './document-kind';
import { countMedals, enterNight, recordOf } from './night-records';
import { newProfile, PROFILE } from './profile';
import { hasReached } from './progress';
import { reachIn, setReach } from './reach';

const ARCADE = { mode: 'arcade', difficulty: 'normal' };
const THIRD = { best: 9000, medals: ['par'] };
const FOURTH = { best: 8000, medals: ['wisps', 'unhurt'] };

function fromVersion2(fields) {
  const { packs: _, ...rest } = newProfile();
  const stored = { format: 'hallowmaze/profile', version: 2, ...rest, ...fields };
  return parseDocument(PROFILE, JSON.stringify(stored)).value;
}

const onTheFifth = () =>
  fromVersion2({
    progress: { arcade: { lastNight: 4, furthestNight: 5 } },
    nights: { 'arcade/3/normal': THIRD, 'arcade/4/normal': FOURTH },
  });

/** Arcade as 31 nights: its own in these positions, and new ones between. */
function rearrange(...positions) {
  const ids = releasedIds('arcade');
  const nights = Array.from({ length: 31 }, (_, index) => ({
    id: ids[positions.indexOf(index + 1)] ?? `new-${index + 1}`,
  }));
  vi.spyOn(MODES.arcade, 'campaign', 'get').mockReturnValue(nights);
}
afterEach(() => vi.restoreAllMocks());

test.each(['arcade', 'classic', 'rooftops'])('%s has each released night, once', (mode) => {
  const ids = MODES[mode].campaign.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(releasedIds(mode)));
  expect(ids).toEqual([...new Set(ids)]);
});

test('when nights are put between, medals follow theirs and the road is open to the furthest', () => {
  const profile = onTheFifth();
  rearrange(1, 3, 7, 9, 13, 15, 19, 20, 22, 25, 27, 29, 31);
  expect(reachIn(profile, ARCADE)).toEqual({ lastNight: 9, furthestNight: 13 });
  const isOpen = (firstNight) => hasReached(profile, { ...ARCADE, firstNight });
  expect([2, 12, 13, 14].map(isOpen)).toEqual([true, true, true, false]);
  const none = { best: 0, earlierBest: 0, medals: [] };
  const beforeRings = ({ best, medals }) => ({ best: 0, earlierBest: best, medals });
  const records = [3, 4, 7, 9].map((night) => recordOf(profile.nights, ARCADE, night));
  expect(records).toEqual([none, none, beforeRings(THIRD), beforeRings(FOURTH)]);
});

test('a night that was reached stays open when it moves past the furthest, and plays on from there', () => {
  const profile = onTheFifth();
  rearrange(1, 2, 20, 6, 4, 8, 9, 10, 11, 12, 13, 30, 31);
  expect(reachIn(profile, ARCADE)).toEqual({ lastNight: 6, furthestNight: 20 });

  enterNight(profile.nights, ARCADE, {
    night: 20,
    score: 100,
    par: 9000,
    saved: 1,
    wisps: 1,
    livesLost: 1,
  });
  setReach(profile, ARCADE, { lastNight: 21, furthestNight: 21 });
  expect(profile.nights['arcade/hide-and-seek/normal']).toEqual({
    bests: { 1: 9000, 2: 100 },
    medals: ['par', 'wisps'],
  });
  expect(countMedals(profile.nights, 'arcade')).toBe(4);
  expect(profile.progress.arcade.lastNight).toBe('new-21');
});

test('a night that the campaign lacks is remembered, and opens nothing', () => {
  const profile = newProfile();
  profile.progress.arcade = { lastNight: 'gone', reached: ['restless-rows', 'gone'] };
  expect(reachIn(profile, ARCADE)).toEqual({ lastNight: 1, furthestNight: 2 });
  setReach(profile, ARCADE, { lastNight: 3, furthestNight: 3 });
  expect(profile.progress.arcade.reached).toContain('gone');
});

test('Rooftops’ rules are as they were, so its bests stand', () => {
  const { nights } = fromVersion2({ nights: { 'rooftops/3/normal': THIRD } });
  expect(recordOf(nights, { ...ARCADE, mode: 'rooftops' }, 3)).toEqual({
    ...THIRD,
    earlierBest: 0,
  });
});

test('a pack keeps its numbers', () => {
  const progress = { 'pack-1x2y': { lastNight: 2, furthestNight: 40 } };
  expect(fromVersion2({ progress })).toMatchObject({ packs: progress });
});

test('two windows go on from the night that one has moved to, or the later if both have', () => {
  const at = (lastNight, furthestNight) => {
    const profile = newProfile();
    setReach(profile, ARCADE, { lastNight, furthestNight });
    return profile;
  };
  const merged = (a, b) => reachIn(PROFILE.merge(a, b, at(5, 5)).value, ARCADE);
  expect(merged(at(5, 5), at(2, 5))).toEqual({ lastNight: 2, furthestNight: 5 });
  expect(merged(at(2, 5), at(5, 5))).toEqual({ lastNight: 2, furthestNight: 5 });
  expect(merged(at(3, 5), at(7, 9))).toEqual({ lastNight: 7, furthestNight: 9 });
  expect(merged(at(7, 9), at(3, 5))).toEqual({ lastNight: 7, furthestNight: 9 });
});
