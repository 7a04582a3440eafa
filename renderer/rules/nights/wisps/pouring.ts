/** Saving: a line pours into a pumpkin or a gate, each wisp worth more than the last. */
import type { Point } from '../../../maze/maze';
import { frightTicksLeft } from '../../fright';
import { awardTo } from '../../score';
import { enterPhase, type Hero } from '../../world';
import type { Nights, Pour } from '../state';
import { lineOf } from './lines';
import { lineUpWisps } from './trail';

export function beginPour(game: Nights, { seat }: Hero, into: Point): void {
  const { surgeFrom, surgeTicks, pourTicks } = game.tuning.wisps!;
  const line = lineOf(game, 'hero', seat);
  const count = line.members.length;
  if (count === 0) return;
  const surges = count >= surgeFrom && game.phase === 'playing';
  if (surges && surgeTicks > 0) stopTime(game, surgeTicks);
  const nextAt = game.tick + (surges ? surgeTicks : 0) + pourTicks;
  game.pours.push({
    seat,
    into,
    saved: 0,
    nextAt,
    members: line.members.splice(0),
    trail: [...line.trail],
  });
  game.events.push({ type: surges ? 'surge-began' : 'save-began', seat, at: into, count });
}

export function stopTime(game: Nights, ticks: number): void {
  enterPhase(game, 'surge');
  game.surgeEndsAt = game.tick + ticks;
}

/** Once a tick, whatever the phase. `isHurried` finishes them, for a night that is about to end. */
export function advancePours(game: Nights, isHurried: boolean): void {
  for (const pour of game.pours) {
    while (pour.members.length > 0 && (isHurried || game.tick >= pour.nextAt)) saveNext(game, pour);
    lineUpWisps(game, pour);
  }
  game.pours = game.pours.filter(({ members }) => members.length > 0);
}

function saveNext(game: Nights, pour: Pour): void {
  const { pourTicks, savePoints, frightPerWisp } = game.tuning.wisps!;
  const { seat, into: at, members } = pour;
  const nth = ++pour.saved;
  Object.assign(game.wisps[members.shift()!]!, at, { state: 'saved' });
  pour.nextAt = game.tick + pourTicks;
  if (frightTicksLeft(game) > 0) game.frightEndsAt += frightPerWisp;
  awardTo(game, seat, nth * savePoints);
  game.events.push({ type: 'wisp-saved', seat, at, nth, points: nth * savePoints });
  if (members.length > 0) return;
  const points = ((nth * (nth + 1)) / 2) * savePoints;
  game.events.push({ type: 'save-ended', seat, at, count: nth, points });
}
