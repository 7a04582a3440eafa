/** What an agent says each tick, and the commands that it comes to. */
import * as z from 'zod/mini';
import { excerpt } from '../../renderer/formats/json';
import { DIRECTION_NAMES, DIRECTIONS } from '../../renderer/maze/direction';
import type { Mode } from '../../renderer/contract/mode';
import type { Commands, Seat } from '../../renderer/rules/command';

export const MAX_LINE_LENGTH = 10_000;

// Strict, or a misspelt field would be a hero who stands still for no reason that anyone is told.
const answerSchema = z.strictObject(
  {
    dir: z.nullish(z.enum(DIRECTION_NAMES, `"dir" must be one of ${DIRECTION_NAMES.join(', ')}`)),
    special: z.nullish(z.boolean('"special" must be true or false')),
    pick: z.nullish(z.int('"pick" must be a whole number, from 0').check(z.nonnegative())),
  },
  'it must be an object with no fields but "dir", "special" and "pick"',
);
type Answer = z.infer<typeof answerSchema>;

/** `offered` is how many things there are to pick from. With none, a `pick` is passed over. */
export function readAnswer(line: string, offered: number): Answer | { fault: string } {
  const refusal = (cause: string) => ({ fault: `${cause}: ${excerpt(line.trim(), 80)}` });
  if (line.length > MAX_LINE_LENGTH) return refusal(`it is over ${MAX_LINE_LENGTH} characters`);
  let json: unknown;
  try {
    // A blank line is an answer too: to skip it would leave each side waiting for the other.
    json = JSON.parse(line.trim() || '{}');
  } catch {
    return refusal('it is not JSON');
  }
  const { data, error } = answerSchema.safeParse(json);
  if (error) return refusal(error.issues[0]!.message);
  if (offered === 0) return { ...data, pick: null };
  return (data.pick ?? 0) < offered ? data : refusal(`"pick" must be from 0 to ${offered - 1}`);
}

export function withAnswer(others: Commands, seat: Seat, answer: Answer, mode: Mode): Commands {
  const dir = DIRECTIONS.find((it) => DIRECTION_NAMES[it] === answer.dir);
  const commands = others.with(seat, { dir, ...(answer.special && mode.special) });
  if (typeof answer.pick !== 'number') return commands;
  // The lowest seat that picks decides, and a stand-in there is not to overrule the agent.
  return commands.with(0, { ...commands[0], action: mode.picks?.[answer.pick] });
}
