import { describe, expect, test } from 'vitest';
import { recordBot } from '../../tests/support/recordings';
import { formatReplay, parseReplay } from '../runs/replay-file';
import { verify } from '../runs/verify';
import { MODE_NAMES, MODES } from './registry';

const foldersWith = (files) => Object.keys(files).map((path) => path.split('/')[1]);

test('each mode is a folder with both of its halves, and each such folder is a mode', () => {
  const names = MODE_NAMES.toSorted();
  expect(foldersWith(import.meta.glob('./*/mode.ts'))).toEqual(names);
  expect(foldersWith(import.meta.glob('./*/presentation/index.tsx'))).toEqual(names);
});

test('no two modes share a score table', () => {
  const names = Object.values(MODES).flatMap(({ tables }) => tables.map(({ name }) => name));
  expect(names).toEqual([...new Set(names)]);
});

describe.each(MODE_NAMES)('%s', (mode) => {
  const { offer } = MODES[mode];

  test('follows on from a mode that there is, if from any', () => {
    expect(MODE_NAMES).toEqual(expect.arrayContaining(offer.follows?.modes ?? []));
  });

  test('is played by its bot, and vouched for, from each night that it offers', () => {
    const roles = Array.from({ length: 4 }, (_, seat) =>
      seat < (offer.fewestPlayers ?? 1) ? 'hero' : null,
    );
    // Its last night is for a game that carries a kit in, and is tested with the mode.
    for (const firstNight of MODES[mode].kitOf ? offer.nights.slice(0, -1) : offer.nights) {
      const { game, recording } = recordBot({ mode, roles, firstNight, seed: 20261031 }, 240);
      expect(game.score).toBeGreaterThan(0);
      expect(verify(parseReplay(formatReplay(recording))).doubt).toBe(null);
    }
  });
});
