/** Every write and removal fails in its turn: once, or from then on. What was said is what is found. */
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { PROFILE } from './profile';
import { SAVED_GAME, savedGamesOf } from './saved-games';
import { enterScore, SCORES, signScore, tableOf } from './scores';
import { deleteMaze, mazeOf, myMazes, OpenMaze } from '../workshop/library';
import { backUp, restoreFrom } from '../../tests/support/backups';
import { mazeOf as drawn } from '../../tests/support/games';
import {
  browser,
  contentsOf,
  entryOf,
  gamesListed,
  KINDS,
  peek,
  settle,
  shellStorage,
  sitDown,
  start,
} from '../../tests/support/storages';
import { scratchFolder } from '../../tests/shell/scratch-folder';

const fault = vi.hoisted(() => ({
  count: 0,
  isDue: () => false,
  strike() {
    if (!fault.isDue(fault.count++)) return;
    throw Object.assign(new Error('No room.'), { code: 'ENOSPC', name: 'QuotaExceededError' });
  },
}));

vi.mock('node:fs', async (real) => {
  const fs = await real();
  const failing =
    (name) =>
    (...values) => (fault.strike(), fs[name](...values));
  return {
    ...fs,
    ...Object.fromEntries(
      ['writeFileSync', 'renameSync', 'rmSync'].map((name) => [name, failing(name)]),
    ),
  };
});

const RELEASED = join(import.meta.dirname, '../../tests/released/1');
const releasedProfile = readFileSync(join(RELEASED, 'profile.json'), 'utf8');

/** Each makes an empty place, or one as the first release left it, and gives the way to open it. */
const PLACES = {
  'the browser’s storage'(isReleased, quota) {
    const { items, storage } = browser({ beforeWrite: fault.strike, quota });
    if (isReleased) items.set('hallowmaze.profile', releasedProfile);
    return storage;
  },
  'the shell’s files'(isReleased) {
    const folder = scratchFolder();
    if (isReleased) cpSync(join(RELEASED, 'profile.json'), join(folder, 'profile.json'));
    return () => shellStorage(folder);
  },
};

/** Calls `run` with a function that lets the faults begin, for each point until none is left. */
async function atEveryPoint(run) {
  for (let point = 0, hasStruck = true; hasStruck; point++) {
    for (const isDue of [(at) => at === point, (at) => at >= point]) {
      try {
        await run(
          () => Object.assign(fault, { count: 0, isDue }),
          () => {
            hasStruck = fault.count > point;
            fault.isDue = () => false;
          },
        );
      } finally {
        fault.isDue = () => false;
      }
    }
    expect(hasStruck || point > 2).toBe(true);
  }
}

async function expectHonesty(store, found) {
  if (store.stateOf(PROFILE) === 'saved') expect(found.profile.value).toEqual(store.profile.value);
  for (const kind of KINDS)
    for (const key of new Set([...store.keysOf(kind), ...found.keysOf(kind)]))
      if (store.stateOf(kind, key) === 'saved')
        expect(found.get(kind, key)).toEqual(store.get(kind, key));
  expect(found.troubles).toEqual([]);
  if (store.queue.hasFailed.value) return;
  expect(contentsOf(found)).toEqual(contentsOf(store));
  for (const id of gamesListed(store)) expect(await found.replays.read(id)).not.toBeNull();
}

const [ONE, TWO] = [drawn('#P.#'), drawn('#P..#')];
const REPLAY = Uint8Array.of(66);

/** Each is given a store, and a check to make whenever the player could look at the screen. */
const PROMISES = {
  async 'the editor’s “Saved”'(store, look) {
    const open = new OpenMaze(store, 'mine');
    for (const [maze, as] of [
      [ONE, 'saved'],
      [TWO, 'draft'],
      [TWO, 'saved'],
    ]) {
      open.keep(maze, as);
      expect(open.state).not.toBe('saved');
      const found = await look();
      if (open.state === 'saved') expect(myMazes(found).map(mazeOf)).toEqual([maze]);
    }
    deleteMaze(store, 'mine');
    await look();
  },

  async '“Your score so far is kept”, and the replay that it pushes out'(store, look) {
    const { game, records, playOn } = sitDown(store, { mode: 'classic' });
    await playOn(1, { score: 500 });
    let found = await look();
    if (records.scoreState === 'saved')
      expect(tableOf(found, records.table)[0].score).toBe(game.score);
    if (gamesListed(found).has('old-1')) expect(await found.replays.read('old-1')).toEqual(REPLAY);
    signScore(store, records.table, records.id, 'Alice');
    found = await look();
    if (records.scoreState === 'saved') expect(tableOf(found, records.table)[0].name).toBe('Alice');
  },

  async 'Harvest’s “It is saved”, also for a night that replaces another'(store, look) {
    let [replaces, hasBeenSaved] = [undefined, false];
    for (const ticks of [2, 1]) {
      const { records, playOn } = sitDown(store, { mode: 'harvest' }, { replaces });
      await playOn(ticks);
      const nights = savedGamesOf(await look(), 'harvest');
      if (records.gameState === 'saved')
        expect(nights).toContainEqual(expect.objectContaining({ ticks }));
      if (hasBeenSaved) expect(nights).not.toEqual([]);
      [replaces, hasBeenSaved] = [records.saved, nights.length > 0];
    }
  },

  async 'a restored backup'(store, look) {
    const other = await start(browser().storage());
    new OpenMaze(other, 'theirs').keep(ONE, 'saved');
    other.update(({ feats }) => feats.push('daily'));
    enterScore(other, 'classic-normal', entryOf('theirs', 999));
    other.replays.keep('theirs', REPLAY);
    await restoreFrom(store, await backUp(other));
    expect(tableOf(await look(), 'classic-normal').length).toBeGreaterThanOrEqual(10);
  },
};

describe.each(Object.entries(PLACES))('in %s', { timeout: 300_000 }, (_, place) => {
  test.each(Object.entries(PROMISES))('%s holds', async (_promise, act) => {
    await atEveryPoint(async (beginFaults, endFaults) => {
      const storage = place()();
      const store = await start(storage);
      const entries = Array.from({ length: 10 }, (_entry, i) => entryOf(`old-${10 - i}`, 10 - i));
      store.change(SCORES, 'classic-normal', () => ({ entries }));
      for (const { id } of entries) store.replays.keep(id, REPLAY);
      await settle();
      async function look() {
        await settle();
        const found = await peek(storage);
        await expectHonesty(store, found);
        return found;
      }

      beginFaults();
      await act(store, look);
      endFaults();
      const exported = await start(browser().storage());
      await restoreFrom(exported, await backUp(store));
      expect(contentsOf(exported)).toEqual(contentsOf(store));
      store.queue.retry();
      await look();
      expect(store.queue.stateOf()).toBe('saved');
    });
  });

  test('a released profile opens whole, whatever becomes of moving it', async () => {
    const whole = contentsOf(await start(place(true)()));
    await atEveryPoint(async (beginFaults, endFaults) => {
      const storage = place(true);
      beginFaults();
      expect(contentsOf(await start(storage()))).toEqual(whole);
      endFaults();
      const next = await start(storage());
      expect([contentsOf(next), next.profile.value.unmoved, next.troubles]).toEqual([
        whole,
        {},
        [],
      ]);
    });
  });
});

test.each([1.15, 1.3, 1.6, 1.9])(
  'a released profile in %d times its own room opens whole, and can be saved',
  async (times) => {
    const place = PLACES['the browser’s storage'];
    const whole = contentsOf(await start(place(true)()));
    const storage = place(true, releasedProfile.length * times);
    const store = await start(storage());
    expect(contentsOf(store)).toEqual(whole);

    store.update(({ settings }) => (settings.musicVolume = 0));
    deleteMaze(store, myMazes(store)[0].id);
    store.change(SAVED_GAME, savedGamesOf(store, 'harvest')[0].id, (night) => ({
      ...night,
      ticks: 7,
    }));
    await settle();
    expect(store.queue.stateOf()).toBe('saved');
    expect(contentsOf(await start(storage()))).toEqual(contentsOf(store));
  },
);

test('a failed write leaves no temporary file', async () => {
  const folder = scratchFolder();
  const { documents } = shellStorage(folder);
  fault.isDue = () => true;
  await expect(documents.write('profile', 'text')).rejects.toThrow('No room');
  fault.isDue = () => false;
  await expect.poll(() => readdirSync(folder)).toEqual([]);
});
