/** `.hreplay`: a JSON header that says what the replay claims, round the recording, deflated. */
import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { checksum } from '../formats/checksum';
import { FileError } from '../formats/file-error';
import { parseJsonObject, validate } from '../formats/json';
import { packJson, unpackJson } from '../formats/packed-json';
import { decodeText } from '../formats/text-file';
import { migrate, versionAfter } from '../formats/versions';
import type { Recording } from './recording';
import { MAX_REPLAY_HOURS, MAX_REPLAY_TICKS, packRecording, unpackRecording } from './replay-body';
import { REPLAY_MIGRATIONS } from './replay-migrations';

export const REPLAY_EXTENSION = '.hreplay';

const FORMAT = 'hallowmaze/replay';
const VERSION = versionAfter(REPLAY_MIGRATIONS);
const MAX_BODY_MEGABYTES = 64;

const count = z.int().check(z.nonnegative());
const versioned = z.object({ version: z.int().check(z.positive()) });
/** Only version 1 has `rules`, and it matters to nothing but the checksum. */
const claims = z.object({ rules: z.optional(count), ticks: count, score: count });
const sealed = z.object({ checksum: count, data: z.string() });

function sealOf({ rules, ticks, score }: z.infer<typeof claims>, data: string): number {
  return checksum(strToU8([rules ?? [], ticks, score, data].flat().join(' ')));
}

export function formatReplay(recording: Recording): Uint8Array<ArrayBuffer> {
  const { tick: ticks, score } = recording.states.at(-1)!;
  const claimed = { ticks, score };
  const data = packJson(packRecording(recording));
  const file = {
    format: FORMAT,
    version: VERSION,
    ...claimed,
    checksum: sealOf(claimed, data),
    data,
  };
  return new TextEncoder().encode(`${JSON.stringify(file)}\n`);
}

/** What a table knows of a game and its recording does not. Nothing vouches for it, and damage drops it. */
const label = z.object({
  name: z.catch(z.optional(z.string().check(z.regex(/^\P{Cc}+$/u))), undefined),
  speed: z.catch(z.optional(z.int().check(z.gte(50), z.lte(99))), undefined),
  date: z.catch(z.optional(z.iso.date()), undefined),
});

export type ReplayLabel = z.infer<typeof label>;

/** Both of these are for a file that has been parsed. */
export function labelOf(bytes: Uint8Array): ReplayLabel {
  return label.parse(parseJsonObject(decodeText(bytes)));
}

export function withLabel(bytes: Uint8Array, said: ReplayLabel): Uint8Array {
  const { data, ...header } = parseJsonObject(decodeText(bytes));
  return strToU8(`${JSON.stringify({ ...header, ...label.parse(said), data })}\n`);
}

/** Throws a `FileError`. Whether the game really went as recorded is for `verify` to say. */
export function parseReplay(bytes: Uint8Array): Recording {
  const text = decodeText(bytes);
  if (text.includes(FORMAT) && !text.includes('}')) throw new FileError('problem.replayCutShort');
  const file = parseJsonObject(text);
  if (file.format !== FORMAT) throw new FileError('problem.notAReplay');
  const { version } = validate(versioned, file);
  if (version > VERSION) throw new FileError('problem.newerVersion', { version });

  const claimed = validate(claims, file);
  if (claimed.ticks > MAX_REPLAY_TICKS)
    throw new FileError('problem.replayTooLong', { hours: MAX_REPLAY_HOURS });
  const { data, checksum: seal } = validate(sealed, file);
  const body =
    seal === sealOf(claimed, data) ? unpackJson(data, MAX_BODY_MEGABYTES * 2 ** 20) : 'damaged';
  if (body === 'too big')
    throw new FileError('problem.replayTooBig', { limit: MAX_BODY_MEGABYTES });
  if (body === 'damaged') throw new FileError('problem.replayAltered');
  const recording = unpackRecording(migrate(body, version, REPLAY_MIGRATIONS));
  const { tick, score } = recording.states.at(-1)!;
  if (tick !== claimed.ticks || score !== claimed.score)
    throw new FileError('problem.replayAltered');
  return recording;
}
