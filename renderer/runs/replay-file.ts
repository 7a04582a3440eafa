/** `.hreplay`: a JSON header that says what the replay claims, round the recording, deflated. */
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { checksum } from '../formats/checksum';
import { FileError } from '../formats/file-error';
import { inflate } from '../formats/inflate';
import { parseJsonObject, validate } from '../formats/json';
import { decodeText } from '../formats/text-file';
import { seconds } from '../rules/units';
import type { Recording } from './recording';
import { packRecording, unpackRecording } from './replay-body';

export const REPLAY_EXTENSION = '.hreplay';

const FORMAT = 'hallowmaze/replay';
const VERSION = 1;
const MAX_HOURS = 10;
export const MAX_REPLAY_TICKS = seconds(MAX_HOURS * 3600);
const MAX_BODY_BYTES = 64 * 1024 * 1024;

const count = z.int().check(z.nonnegative());
const versioned = z.object({ version: z.int().check(z.positive()) });
const claims = z.object({ rules: count, ticks: count, score: count });
const sealed = z.object({ checksum: count, data: z.string() });

function sealOf({ rules, ticks, score }: z.infer<typeof claims>, data: string): number {
  return checksum(strToU8(`${rules} ${ticks} ${score} ${data}`));
}

export function formatReplay(recording: Recording): Uint8Array<ArrayBuffer> {
  const { tick: ticks, score } = recording.states.at(-1)!;
  const claimed = { rules: recording.rulesVersion, ticks, score };
  const data = btoa(
    strFromU8(deflateSync(strToU8(JSON.stringify(packRecording(recording)))), true),
  );
  const file = {
    format: FORMAT,
    version: VERSION,
    ...claimed,
    checksum: sealOf(claimed, data),
    data,
  };
  return new TextEncoder().encode(`${JSON.stringify(file)}\n`);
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
    throw new FileError('problem.replayTooLong', { hours: MAX_HOURS });
  const { data, checksum: seal } = validate(sealed, file);
  if (seal !== sealOf(claimed, data) || !z.base64().safeParse(data).success) {
    throw new FileError('problem.replayAltered');
  }

  const body = inflate(strToU8(atob(data), true), MAX_BODY_BYTES);
  if (typeof body === 'string') throw new FileError('problem.replayAltered');
  const recording = unpackRecording(parseJsonObject(strFromU8(body)), claimed.rules);
  const ticks = recording.states.map(({ tick }) => tick);
  const isInOrder = ticks.every((tick, i) => i === 0 || tick > ticks[i - 1]!);
  if (
    !isInOrder ||
    ticks.at(-1) !== claimed.ticks ||
    recording.states.at(-1)!.score !== claimed.score
  ) {
    throw new FileError('problem.replayAltered');
  }
  return recording;
}
