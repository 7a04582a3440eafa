/** A hero throws its weight into a turn, and rights itself after it. */
import { DX, isHorizontal, type Direction } from '../maze/direction';
import { TICKS_PER_SECOND, type Ticks } from '../rules/units';
import type { Actor } from '../rules/world';
import { progress } from './frame';

/** Radians: along a straight, and the most that a turn adds. */
const LEAN = { running: 0.1, turning: 0.42 };
const TURN_SECONDS = 0.3;

const turns = new WeakMap<Actor, { from: Direction; to: Direction; at: number }>();

/** After each tick. */
export function noteTurn(actor: Actor, tick: Ticks): void {
  const from = turns.get(actor)?.to;
  if (from === actor.dir) return;
  const at = from === undefined ? -Infinity : tick / TICKS_PER_SECOND;
  turns.set(actor, { from: from ?? actor.dir, to: actor.dir, at });
}

/** Radians, clockwise. */
export function leanOf(actor: Actor, time: number): number {
  const running = DX[actor.dir] * LEAN.running;
  const turn = turns.get(actor);
  if (!turn || time >= turn.at + TURN_SECONDS) return running;
  // Into an upright lane, the inside of the bend is the side that it came from.
  const inside = isHorizontal(turn.to) ? DX[turn.to] : -DX[turn.from];
  const swing = Math.sin(Math.PI * progress(time, turn.at, turn.at + TURN_SECONDS) ** 0.6);
  return running + inside * LEAN.turning * swing;
}
