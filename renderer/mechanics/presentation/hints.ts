/** Which hint is on screen: one at a time, and each for as long as it takes to read. */
import { seconds, type Ticks } from '../../rules/units';
import type { World } from '../../rules/world';

export interface Hint<Of = World> {
  /** Of those that apply, the lowest is shown. Steering is 30, and joining in 100. */
  rank: number;
  /** It would mislead once it no longer applies, so it goes then even if it has not been read. */
  isFleeting?: boolean;
  applies(self: Of): boolean;
  /** Is asked on every tick that it is shown. One yes is enough. */
  isLearned(self: Of, shownFor: Ticks): boolean;
}

/** What a tutor keeps from tick to tick. */
export interface Turn<H extends Hint> {
  hint?: H;
  /** Since that hint came, or the last one went. */
  ticks: Ticks;
  /** How long that hint takes to read. */
  readAfter?: Ticks;
  wasFollowed: boolean;
  /** One that has long gone unheeded, and comes last for so much longer. */
  resting?: { hint: H; ticks: Ticks };
}

export interface Syllabus<H extends Hint> {
  /** Those that are still to be learned, the most pressing first. */
  hints: readonly H[];
  textOf(hint: H): string;
  learn(hint: H): void;
}

export const GAP_TICKS = seconds(0.4);
/** A hint that is not followed for this long lets the others go first for as long. */
export const PATIENCE_TICKS = seconds(12);
const READING = { leastTicks: seconds(2.5), noticingTicks: seconds(0.8), ticksALetter: 3 };

export const FIRST_TURN: Turn<never> = { ticks: GAP_TICKS, wasFollowed: false };

export function readingTicks(text: string): Ticks {
  return Math.max(READING.leastTicks, READING.noticingTicks + READING.ticksALetter * text.length);
}

/** A tick later. Nothing queues: a hint is chosen when there is room, from those that apply then. */
export function nextTurn<H extends Hint>(
  turn: Turn<H>,
  world: World,
  { hints, textOf, learn }: Syllabus<H>,
): Turn<H> {
  const { hint, readAfter = 0 } = turn;
  const ticks = turn.ticks + 1;
  const isOver = ['death', 'cleared', 'won', 'lost'].includes(world.phase);
  let resting = turn.resting && { ...turn.resting, ticks: turn.resting.ticks - 1 };
  if (resting?.ticks === 0) resting = undefined;
  if (hint && ticks >= PATIENCE_TICKS) resting = { hint, ticks: PATIENCE_TICKS };
  const mostPressing = (): H | undefined =>
    hints.find((it) => it !== resting?.hint && it.applies(world)) ??
    hints.find((it) => it === resting?.hint && it.applies(world));
  if (!hint) {
    const next = isOver || ticks < GAP_TICKS ? undefined : mostPressing();
    if (!next) return { ticks, wasFollowed: false, resting };
    return {
      hint: next,
      ticks: 0,
      readAfter: readingTicks(textOf(next)),
      wasFollowed: false,
      resting,
    };
  }

  const wasFollowed = turn.wasFollowed || hint.isLearned(world, ticks);
  const isRead = ticks >= readAfter;
  if (isRead && wasFollowed) learn(hint);
  const stays = isRead
    ? !wasFollowed && mostPressing() === hint
    : !hint.isFleeting || hint.applies(world);
  return stays && !isOver
    ? { hint, ticks, readAfter, wasFollowed, resting }
    : { ticks: 0, wasFollowed: false, resting };
}
