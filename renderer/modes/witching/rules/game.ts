/** One night that is never cleared and never lost: it lasts until midnight, and nothing stops it. */
import type { Commands } from '../../../rules/command';
import type { Course, Opening } from '../../../rules/engine';
import { chaseOverGround, restoreNights, startNights } from '../../../rules/nights/game';
import { payNearMisses, showMercy } from '../../../rules/nights/mercy';
import { forgetSightings } from '../../../rules/nights/places/cover';
import { advancePours, beginPour } from '../../../rules/nights/wisps/pouring';
import { advanceWisps, dropOrphanedLines } from '../../../rules/nights/wisps/wisps';
import { beginTick, waitOutFreeze } from '../../../rules/ticking';
import { SAFE_TICKS } from '../../../rules/tuning';
import { seconds, TICKS_PER_SECOND } from '../../../rules/units';
import { enterPhase } from '../../../rules/world';
import { ringBells } from './bells';
import { isFrenzy, ticksToMidnight } from './clock';
import { QUARTERS } from './frame';
import { sowWisps } from './growths';
import { advanceQuarters } from './quarters';
import type { Hour, HourPlan, SavedHour } from './state';
import { keepTempo, paceOfTempo, retune } from './tempo';

/** The seed is not the player's, so that the same moves meet the same ghosts and can be learned. */
export function startHour(course: Course<HourPlan>, opening: Opening): Hour {
  const game: Hour = Object.assign(startNights(course, { ...opening, seed: 0 }) as Hour, {
    countsLives: false,
    quarters: QUARTERS.map(() => ({ regrowths: 0, crumbling: null })),
    momentum: 0,
    tempo: 1,
    splits: [],
  });
  game.ghosts.splice(game.plan.firstGhosts);
  retune(game);
  forgetSightings(game);
  for (const quarter of QUARTERS) sowWisps(game, quarter);
  return game;
}

export function restoreHour(course: Course<HourPlan>, state: SavedHour): Hour {
  const game = Object.assign(restoreNights(course, state) as Hour, { countsLives: false });
  retune(game);
  return game;
}

export function advanceHour(game: Hour, commands: Commands): void {
  if (!beginTick(game, commands)) return;
  if (game.phase === 'playing') play(game);
  else if (waitOutFreeze(game)) enterPhase(game, 'won');
  dropOrphanedLines(game);
  advancePours(game, game.phase === 'cleared' && game.tick - game.phaseStartedAt >= seconds(2));
  if (game.phase === 'playing') keepTempo(game);
  if (game.clock > 0 && game.clock % TICKS_PER_SECOND === 0)
    game.splits[game.clock / TICKS_PER_SECOND - 1] = game.score;
}

function play(game: Hour): void {
  raiseTheFallen(game);
  chaseOverGround(game, {}, paceOfTempo(game));
  advanceWisps(game, !isFrenzy(game));
  payNearMisses(game);
  showMercy(game);
  ringBells(game);
  advanceQuarters(game);
  if (ticksToMidnight(game) <= 0) strikeMidnight(game);
}

/** Sooner than the core would bring them back, and where they fell. */
function raiseTheFallen(game: Hour): void {
  for (const hero of game.heroes) {
    const { seat, x, y, caughtAt } = hero;
    if (caughtAt === null || game.tick - caughtAt < game.plan.hour.downTicks) continue;
    hero.caughtAt = null;
    hero.safeUntil = game.clock + SAFE_TICKS;
    game.events.push({ type: 'hero-arrived', seat, at: { x, y } });
  }
}

/** It saves every line, as a gate would. */
function strikeMidnight(game: Hour): void {
  enterPhase(game, 'cleared');
  game.events.push({ type: 'midnight' });
  for (const hero of game.heroes) beginPour(game, hero, { x: hero.x, y: hero.y });
}
