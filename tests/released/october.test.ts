/** What those who played Arcade's thirteen nights find on the road of 31. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entriesOf } from '../../renderer/modes/arcade/presentation/map/entries';
import { ARCADE_NIGHTS } from '../../renderer/modes/arcade/nights';
import { parseDocument } from '../../renderer/records/document-kind';
import { countMedals } from '../../renderer/records/night-records';
import { PROFILE } from '../../renderer/records/profile';
import { hasReached } from '../../renderer/records/progress';
import { reachIn } from '../../renderer/records/reach';
import { parseReplay } from '../../renderer/runs/replay-file';
import { hasTodaysPlans } from '../../renderer/runs/verify';
import { translator } from '../../renderer/text/translator';
import { mazeName } from '../../renderer/ui/maze-name';
import { releasedIds } from './night-ids';

const t = translator('en');
const bytesOf = (path) => readFileSync(join(import.meta.dirname, path));
const inStorage = (release) => JSON.parse(JSON.parse(bytesOf(`${release}/local-storage.json`))['hallowmaze.profile']);
const opened = (stored) => parseDocument(PROFILE, JSON.stringify(stored)).value;
const dayOf = (released) => ARCADE_NIGHTS.findIndex(({ id }) => id === releasedIds('arcade')[released - 1]) + 1;

const PROFILES = { 1: JSON.parse(bytesOf('1/profile.json')), 2: inStorage(2), 4: inStorage(4) };

test.each(Object.entries(PROFILES))('the player of release %s keeps their place, road and prizes', (_, stored) => {
  const profile = opened(stored);
  const { lastNight, furthestNight } = stored.progress.arcade;
  const days = Array.from({ length: furthestNight }, (_, index) => dayOf(index + 1));
  expect(reachIn(profile, { mode: 'arcade' })).toEqual({ lastNight: dayOf(lastNight), furthestNight: Math.max(...days) });
  expect(profile.feats).toEqual(stored.feats);
});

test('whoever had won has the whole road open, and Keep going, but no night is said to be cleared', () => {
  const profile = opened(PROFILES[1]);
  expect(new Set(entriesOf(profile, t).map(({ state }) => state))).toEqual(new Set(['open']));
  expect(hasReached(profile, { mode: 'classic', firstNight: 14 })).toBe(true);
});

test('all 39 medals are shown on their own nights, as what they were for', () => {
  const nights = releasedIds('arcade').map((_, index) => [`arcade/${index + 1}/normal`, { best: 1000 + index, medals: ['wisps', 'unhurt', 'par'] }]);
  const profile = opened({
    ...PROFILES[2],
    settings: { ...PROFILES[2].settings, difficulty: 'normal' },
    progress: { arcade: { lastNight: 13, furthestNight: 13 } },
    nights: Object.fromEntries(nights),
  });
  const entries = entriesOf(profile, t);
  expect(countMedals(profile.nights, 'arcade', 'normal')).toBe(39);
  expect(entries.filter(({ state }) => state === 'cleared')).toHaveLength(13);
  expect(entries[dayOf(5) - 1]).toMatchObject({
    name: 'Millrace',
    best: 0,
    earlierBest: 1004,
    medals: [
      { medal: 'feat', isEarned: false },
      { medal: 'unhurt', isEarned: true },
      { medal: 'par', isEarned: true },
      { medal: 'wisps', isEarned: true, aim: 'Saved every wisp (earlier rules)' },
    ],
  });
});

test('an earlier replay’s nights go by their own names, and it cannot be raced', () => {
  const names = readdirSync(join(import.meta.dirname, '2/replays')).filter((it) => it.startsWith('arcade'));
  const replays = Object.fromEntries(names.map((it) => [it, parseReplay(bytesOf(`2/replays/${it}`))]));
  expect(Object.values(replays).filter(hasTodaysPlans)).toEqual([]);
  expect(mazeName(t, replays['arcade-whole.hreplay'].plans[4].maze)).toBe('Millrace');
});
