import * as z from 'zod/mini';
import { validate } from '../formats/json';

const recent1 = z.looseObject({ entries: z.array(z.looseObject({ mode: z.string() })) });

/** What was Endless is Classic's generated nights, as its replays are. */
export function recentFrom1(data: Record<string, unknown>): Record<string, unknown> {
  const { entries, ...rest } = validate(recent1, data);
  return {
    ...rest,
    entries: entries.map((it) => (it.mode === 'endless' ? { ...it, mode: 'classic' } : it)),
  };
}
