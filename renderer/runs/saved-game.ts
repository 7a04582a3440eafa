/**
 * A game that has been put down is its replay so far: it carries on from the last state. So saves
 * have the schema, the versions and the migrations of replays.
 */
import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { FIRST_LOOKS } from '../art/wardrobe';
import { checksum } from '../formats/checksum';
import { FileError } from '../formats/file-error';
import { validate } from '../formats/json';
import { unpackJson } from '../formats/packed-json';
import { migrate } from '../formats/versions';
import type { Recording } from './recording';
import { unpackRecording } from './replay-body';
import { parseReplay } from './replay-file';
import { REPLAY_MIGRATIONS } from './replay-migrations';

export interface SavedGame {
  /** That of its score and its replay. */
  id: string;
  /** The text of a replay file. */
  save: string;
  /** Only with a save of version 1, which does not hold it. */
  seed?: number;
}

/** Throws a `FileError`. */
export function parseSavedGame({ save, seed }: SavedGame): Recording {
  if (seed === undefined) return parseReplay(strToU8(save));
  return unpackRecording(migrate(asReplayBody(save, seed), 1, REPLAY_MIGRATIONS));
}

const MAX_MEGABYTES_1 = 4;
const state1 = z.looseObject({ food: z.string(), discovered: z.string() });

/** Version 1 was one state of Harvest: `harvest.1.`, a checksum, a dot, and deflated JSON. */
function asReplayBody(save: string, seed: number): Record<string, unknown> {
  const [, , sum, packed = ''] = save.split('.');
  const isWhole = save.startsWith('harvest.1.') && String(checksum(strToU8(packed))) === sum;
  const json = isWhole ? unpackJson(packed, MAX_MEGABYTES_1 * 2 ** 20) : 'damaged';
  if (json === 'too big') throw new FileError('problem.replayTooBig', { limit: MAX_MEGABYTES_1 });
  if (json === 'damaged') throw new FileError('problem.badField', { field: 'save' });
  const state = validate(state1, json);
  const [roles, builds] = [['hero', null, null, null], Array(4).fill('plain')];
  const digits = (text: string): number[] => Array.from(text, Number);
  return {
    setup: { mode: 'harvest', difficulty: state.difficulty, seed, roles, builds, firstNight: 1 },
    looks: FIRST_LOOKS,
    plans: [],
    commands: [],
    waits: [],
    picks: [],
    states: [{ ...state, food: digits(state.food), discovered: digits(state.discovered) }],
  };
}
