import { afterEach, expect, test, vi } from 'vitest';
import { recordBot } from '../../tests/support/recordings';
import { NIGHTS_ENGINE } from '../modes/nights-mode';
import { Playhead } from '../runs/playhead';
import { Playback } from './playback';

afterEach(() => void vi.restoreAllMocks());

test('a slow seek gives the screen its turns, and ends on the tick asked for', () => {
  const playback = new Playback(new Playhead(recordBot({}, 2000).recording));
  playback.togglePause();
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now++);

  playback.seek(1900);
  expect(playback.tick).toBe(1900);
  expect(playback.game.tick).toBeLessThan(1400);
  for (let frame = 0; frame < 20; frame++) playback.advanceTo(now);
  expect(NIGHTS_ENGINE.save(playback.game)).toEqual(NIGHTS_ENGINE.save(recordBot({}, 1900).game));
});
