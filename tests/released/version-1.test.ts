/** What the first release stored, made by its own build from a bot's play. The files never change. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readMazeFile } from '../../renderer/formats/maze-file';
import { fromShareCode, toShareCode } from '../../renderer/formats/share-code';
import { NIGHTS_ENGINE } from '../../renderer/modes/nights-mode';
import { streakUpTo } from '../../renderer/records/progress';
import { openSavedGame, savedGamesOf } from '../../renderer/records/saved-games';
import { recentGames, SCORES, tableOf } from '../../renderer/records/scores';
import { Playhead } from '../../renderer/runs/playhead';
import { engineOf } from '../../renderer/runs/recording';
import { formatReplay, parseReplay } from '../../renderer/runs/replay-file';
import { verify } from '../../renderer/runs/verify';
import { deletedMazes, mazeOf, myMazes } from '../../renderer/workshop/library';
import { withMode } from '../support/recordings';
import { browser, gamesListed, start } from '../support/storages';
import { byIds } from './night-ids';

const FOLDER = join(import.meta.dirname, '1');
const bytesOf = (path) => readFileSync(join(FOLDER, path));
const textOf = (path) => String(bytesOf(path));
const EXPECTED = JSON.parse(textOf('expected.json'));

describe('replays', () => {
  test('are all listed', () => {
    const paths = ['replays', 'shelf'].flatMap((part) =>
      readdirSync(join(FOLDER, part)).map((name) => `${part}/${name}`),
    );
    expect(Object.keys(EXPECTED.replays).sort()).toEqual(paths.sort());
  });

  test.each(Object.entries(EXPECTED.replays))('%s is exact', (path, released) => {
    const recording = parseReplay(bytesOf(path));
    const { game, isExact } = verify(recording);
    const { mode, seed, ticks: tick, score, night } = released;
    expect(isExact).toBe(true);
    expect(game).toMatchObject({ tick, score, night });
    expect(recording.setup).toMatchObject({ seed, mode: mode.replace(/arcade|endless|daily|versus/, 'classic') });
    expect(parseReplay(formatReplay(recording))).toEqual(recording);
  });

  test.each([
    ['do nothing', () => {}],
    [
      'break one tie another way',
      (game, commands) => {
        NIGHTS_ENGINE.advance(game, commands);
        if (game.tick === 500) game.random.state++;
      },
    ],
  ])('are not exact under rules that %s', (_, advance) => {
    const recording = parseReplay(bytesOf('replays/arcade-lost.hreplay'));
    const engine = { ...NIGHTS_ENGINE, advance };
    expect(withMode('classic', { engine }, () => verify(recording)).isExact).toBe(false);
  });
});

test('a share code and a maze file give the same maze, and the same code again', () => {
  const code = textOf('share-code.txt').trim();
  const { maze } = readMazeFile('maze.hmaze', bytesOf('maze.hmaze'));
  expect(fromShareCode(code)).toEqual(maze);
  expect(toShareCode(maze)).toBe(code);
});

describe('the profile', async () => {
  const released = JSON.parse(textOf('profile.json'));
  const { items, storage } = browser();
  items.set('hallowmaze.profile', textOf('profile.json'));
  await start(storage());
  const store = await start(storage());
  const profile = store.profile.value;

  test('keeps its settings, bindings, wardrobe, feats, streak and mazes', () => {
    for (const field of ['settings', 'bindings', 'heroes', 'feats', 'learned'])
      expect(profile[field]).toMatchObject(released[field]);
    expect(streakUpTo(profile, released.daily.date)).toBe(released.daily.streak);
    expect([profile.dailies[0], profile.names]).toEqual([released.daily.date, [released.lastName]]);
    expect(myMazes(store)).toMatchObject(released.mazes);
    expect(deletedMazes(store)).toMatchObject(released.deletedMazes);
    expect([...myMazes(store), ...deletedMazes(store)].map(mazeOf)).not.toContain(null);
  });

  test('keeps every score: Arcade’s and Endless’s under Classic, and a Daily under its date', () => {
    const tables = {};
    for (const [name, entries] of Object.entries(released.scores))
      for (const entry of entries) {
        const [mode, difficulty] = name.split('/');
        const moved = { arcade: 'classic', endless: 'classic-endless', daily: `daily-${entry.date}` };
        (tables[`${moved[mode] ?? mode}-${difficulty}`] ??= []).push(entry);
      }
    expect(Object.fromEntries(store.keysOf(SCORES).map((table) => [table, tableOf(store, table)]))).toEqual(tables);
    expect(recentGames(store).map(({ mode }) => mode)).toContain('classic');
    expect([...gamesListed(store)].sort()).toEqual(readdirSync(join(FOLDER, 'shelf')).sort());
  });

  test('has the nights reached unlocked in both Arcade and Classic', () => {
    const progress = { ...released.progress, classic: { lastNight: 3, furthestNight: 14 } };
    expect(profile.progress).toEqual(byIds({ progress }).progress);
  });

  test.each([
    ['with its replay', async (id) => bytesOf(`shelf/${id}`), 0],
    ['whose replay is gone', async () => null, EXPECTED.savedNight.tick],
  ])('carries on a Harvest night %s as the release would have', async (_, read, firstTick) => {
    const { after, ...saved } = EXPECTED.savedNight;
    const recording = await openSavedGame(savedGamesOf(store, 'harvest')[0], { read });
    const playhead = new Playhead(recording, saved.tick);
    expect(recording.states[0].tick).toBe(firstTick);
    expect(playhead.game).toMatchObject(saved);
    const engine = engineOf(recording);
    for (let tick = 0; tick < 600; tick++) engine.advance(playhead.game, []);
    expect(engine.snapshot(playhead.game)).toMatchObject(after);
  });
});
