/** Saving: a line pours into a pumpkin or a way out, each wisp worth more than the last. */
import type { Point } from '../../maze/maze';
import { frightTicksLeft } from '../../rules/fright';
import { awardTo } from '../../rules/score';
import { FREEZE_TICKS } from '../../rules/tuning';
import { seconds } from '../../rules/units';
import { stopTime, type Hero } from '../../rules/world';
import { lineOf } from './lines';
import type { Pour, Wisps } from './state';
import { lineUpWisps } from './trail';

/** Whatever is still pouring is saved at once, this long before the night ends. */
const LAST_CALL_TICKS = seconds(0.4);

export function beginPour(self: Wisps, { seat }: Hero, into: Point): void {
  const { world, state } = self;
  const { surgeFrom, surgeTicks, pourTicks } = self.tuning;
  const line = lineOf(self, 'hero', seat);
  const count = line.members.length;
  if (count === 0) return;
  const surges = count >= surgeFrom && world.phase === 'playing';
  if (surges && surgeTicks > 0) stopTime(world, surgeTicks);
  const nextAt = world.tick + (surges ? surgeTicks : 0) + pourTicks;
  state.pours.push({
    seat,
    into,
    saved: 0,
    nextAt,
    members: line.members.splice(0),
    trail: [...line.trail],
  });
  world.events.push({ type: surges ? 'surge-began' : 'save-began', seat, at: into, count });
}

export function worthOfSaving(tuning: Wisps['tuning'], count: number): number {
  const rising = Math.min(count, tuning.risesUpTo ?? count);
  return ((rising * (rising + 1)) / 2 + (count - rising) * rising) * tuning.savePoints;
}

/** Whatever the phase. A second call in one tick does nothing. */
export function advancePours(self: Wisps): void {
  const { world, state } = self;
  const clearedFor = world.phase === 'cleared' ? world.tick - world.phaseStartedAt : 0;
  const isHurried = clearedFor >= FREEZE_TICKS.cleared - LAST_CALL_TICKS;
  for (const pour of state.pours) {
    while (pour.members.length > 0 && (isHurried || world.tick >= pour.nextAt))
      saveNext(self, pour);
    lineUpWisps(self, pour);
  }
  state.pours = state.pours.filter(({ members }) => members.length > 0);
}

function saveNext({ world, tuning, state }: Wisps, pour: Pour): void {
  const { pourTicks, frightPerWisp } = tuning;
  const { seat, into: at, members } = pour;
  const nth = ++pour.saved;
  Object.assign(state.wisps[members.shift()!]!, at, { state: 'saved' });
  pour.nextAt = world.tick + pourTicks;
  if (frightTicksLeft(world) > 0) world.frightEndsAt += frightPerWisp;
  const points = worthOfSaving(tuning, nth) - worthOfSaving(tuning, nth - 1);
  awardTo(world, seat, points);
  world.events.push({ type: 'wisp-saved', seat, at, nth, points });
  if (members.length > 0) return;
  world.events.push({
    type: 'save-ended',
    seat,
    at,
    count: nth,
    points: worthOfSaving(tuning, nth),
  });
}
