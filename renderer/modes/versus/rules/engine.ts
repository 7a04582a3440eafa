import * as z from 'zod/mini';
import { MAX_PLAYERS } from '../../../rules/command';
import type { Engine } from '../../../rules/engine';
import { NIGHTS_ENGINE, nightsTuning, savedNights } from '../../../rules/nights/engine';
import { saveNights } from '../../../rules/nights/game';
import * as core from '../../../rules/schema';
import { seconds } from '../../../rules/units';
import { DASH } from './dash';
import { advanceMatch, restoreMatch, startMatch } from './game';
import { seatsIn } from '../../../rules/world';
import type { Match, MatchPlan, SavedMatch } from './state';

const { between, bySeat, count, listOf } = core;

const MOST_GHOSTS = MAX_PLAYERS - 1;
/** As many as there are tiles in the biggest maze that does not scroll, and some. */
const MOST_REGROWING = 2000;

const ticks = between(1, seconds(60));
const points = between(1, 1_000_000);
const percent = between(1, 200);
const sown = z.object({ tile: core.tile, at: count });

const matchPlan = z.object({
  maze: core.maze,
  tuning: nightsTuning,
  target: points,
  tag: z.object({
    holdPoints: points,
    tagPoints: points,
    theftPoints: points,
    safeTicks: ticks,
    downTicks: ticks,
    dazeReach: between(0, 1000),
    dazeTicks: ticks,
    packPercents: listOf(percent, MOST_GHOSTS, MOST_GHOSTS),
    hungerTicks: ticks,
    mostHunger: between(0, 100),
    dashPercent: percent,
    dashTicks: ticks,
    rechargeTicks: ticks,
    helpFromPoints: points,
    helpPercent: percent,
    helpedRechargeTicks: ticks,
    sweetTicks: ticks,
    pumpkinTicks: ticks,
    wispTicks: ticks,
    mostKept: count,
  }),
});

const savedMatch = z.extend(savedNights, {
  ghosts: listOf(z.extend(core.ghost, core.hero.shape), MOST_GHOSTS),
  taggedAt: count,
  dashes: bySeat(z.object({ since: count, until: count, readyAt: count })),
  regrowing: listOf(sown, MOST_REGROWING),
  nextPumpkin: z.nullable(sown),
});

function matchFit(plan: MatchPlan, state: SavedMatch): Record<string, boolean> {
  const { maze, tuning } = plan;
  const { heroes, ghosts, regrowing, nextPumpkin } = state;
  const actors = [...heroes, ...ghosts];
  const seats = actors.map(({ seat }) => seat).sort((a, b) => a - b);
  return {
    ...NIGHTS_ENGINE.fit(plan, state),
    tuning:
      tuning.wisps?.surgeTicks === 0 && tuning.biteFreezeTicks === 0 && tuning.places !== null,
    'heroes.length': heroes.length === 1,
    'ghosts.length': seats.join() === seatsIn(state).join(),
    players: state.players.every(({ build }) => build === 'plain'),
    caughtAt: actors.every(({ caughtAt }) => caughtAt === null),
    taggedAt: state.taggedAt <= state.clock,
    regrowing: regrowing.every(({ tile }) => tile < maze.tiles.length),
    nextPumpkin: !nextPumpkin || nextPumpkin.tile < maze.tiles.length,
    king: state.king === null,
  };
}

export const MATCH_ENGINE: Engine<Match, MatchPlan, SavedMatch> = {
  start: startMatch,
  advance: advanceMatch,
  actions: [DASH],
  snapshot: (game) => ({
    ...NIGHTS_ENGINE.snapshot(game),
    scores: game.players.map(({ score }) => score),
    target: game.plan.target,
  }),

  save: (game) => saveNights(game) as SavedMatch,
  restore: restoreMatch,
  ticksBetweenCopies: () => seconds(20),
  planSchema: matchPlan,
  stateSchema: savedMatch,
  fit: matchFit,
};
