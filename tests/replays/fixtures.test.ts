/** Replays of a bot's play, kept for good. docs/replays.md says how to add those of a new version. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULES_VERSION } from '../../renderer/rules/version';
import { engineFor } from '../../renderer/runs/engines';
import { Playhead } from '../../renderer/runs/playhead';
import { parseReplay } from '../../renderer/runs/replay-file';
import { verify } from '../../renderer/runs/verify';

const KEPT = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith('.hreplay'))
  .map((name) => [name, parseReplay(readFileSync(join(import.meta.dirname, name)))]);
const CURRENT = KEPT.filter(([, { rulesVersion }]) => rulesVersion === RULES_VERSION);

test('this rules version has a replay of each mode that one can play', () => {
  expect(CURRENT.map(([, { setup }]) => setup.mode).sort()).toEqual([
    'arcade',
    'daily',
    'endless',
    'harvest',
    'rooftops',
  ]);
});

test.each(CURRENT)('%s goes as recorded, or RULES_VERSION has to be raised', (_, recording) => {
  expect(verify(engineFor(recording.setup.mode), recording).score).toBe(
    recording.states.at(-1).score,
  );
});

test.each(KEPT)('%s plays to its recorded end and score', (_, recording) => {
  const { tick, score } = recording.states.at(-1);
  const playhead = new Playhead(engineFor(recording.setup.mode), recording);
  while (playhead.tick < tick) playhead.step();
  expect(playhead.game).toMatchObject({ tick, score });
});
