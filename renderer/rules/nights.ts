/** A game that is a row of nights, each a maze and a list of mechanics. */
import { boardOf, type Board } from '../maze/board';
import type { Maze } from '../maze/maze';
import { createWorld, getReady } from './chase';
import type { Commands } from './command';
import type { Course, Opening } from './engine';
import type { AnyMechanic, NightsPlan, SavedNights } from './mechanic';
import { bindAct, emptySchedule, runAll, type Setting } from './moments';
import { layOutFood } from './pickups';
import { restoreWorld, saveWorld } from './saving';
import { advance, clearNight, isWon } from './tick';
import { FREEZE_TICKS } from './tuning';
import { enterPhase, type Active, type World } from './world';

/** Every mechanic that there is, in the order that they act at any one moment. */
export type Catalogue = readonly AnyMechanic[];

export interface Nights extends World {
  catalogue: Catalogue;
  course: Course<NightsPlan>;
  plan: NightsPlan;
}

let lastBoard: { maze: Maze; board: Board } | undefined;

/** A board is replaced and never altered, so a rewind need not work one out for every frame. */
function boardFor(maze: Maze): Board {
  if (lastBoard?.maze !== maze) lastBoard = { maze, board: boardOf(maze) };
  return lastBoard.board;
}

export function startNights(
  catalogue: Catalogue,
  course: Course<NightsPlan>,
  opening: Opening,
): Nights {
  const { firstNight: night = 1, carried } = opening;
  const plan = course.plan(night);
  const world = createWorld(plan, boardFor(plan.maze), opening);
  const game: Nights = Object.assign(world, { catalogue, course, night });
  if (carried) {
    game.lives = carried.lives;
    game.players.forEach((player, seat) => (player.score = carried.scores[seat]!));
    game.score = carried.scores.reduce((sum, score) => sum + score);
  }
  beginNight(game);
  return game;
}

export function advanceNights(game: Nights, commands: Commands): void {
  advance(game, commands, moveOn);
}

/** Whether the next tick begins another night, unless a mechanic has it wait. */
export function isLastTickOfNight(world: World): boolean {
  const { phase, tick, phaseStartedAt, night, course } = world as Nights;
  return (
    phase === 'cleared' &&
    tick - phaseStartedAt >= FREEZE_TICKS.cleared - 1 &&
    night !== course.lastNight
  );
}

function moveOn(game: Nights, after: 'death' | 'cleared'): void {
  if (after === 'death') {
    if (game.lives === 0) return enterPhase(game, 'lost');
    return isWon(game) ? clearNight(game) : lineUp(game);
  }
  const sequel = game.schedule.afterFanfare?.map((ask) => ask()).find(Boolean);
  if (game.night === game.course.lastNight || sequel === 'won') return enterPhase(game, 'won');
  if (sequel === 'wait') return;
  game.plan = game.course.plan(game.night + 1, game);
  game.night++;
  game.board = boardFor(game.plan.maze);
  beginNight(game);
}

export function beginNight(game: Nights): void {
  const lastNight = game.active;
  layOutFood(game);
  switchOn(game, ({ id, state }) => state?.atDusk(game, lastNight[id]?.state));
  runAll(game.schedule.atDusk);
  lineUp(game);
}

function lineUp(game: Nights): void {
  getReady(game);
  runAll(game.schedule.atLineUp);
}

function switchOn(game: Nights, stateOf: (mechanic: AnyMechanic) => unknown): void {
  Object.assign(game, { active: {}, barred: null, countsLives: true, rescueTicks: 0 });
  playBy(game, game.plan, stateOf);
  retune(game);
  runAll(game.schedule.attach);
}

/**
 * For a mechanic whose `tune` would now answer differently. That may switch others on or off, so long
 * as they have no state.
 */
export function retune(world: World): void {
  const game = world as Nights;
  const { tune } = game.schedule;
  if (tune.length > 0)
    playBy(
      game,
      tune.reduce<Setting>((sum, act) => act(sum), game.plan),
    );
}

/** A mechanic that stays on keeps its very object, since it may be in the middle of acting. */
function playBy(
  game: Nights,
  { tuning, mechanics }: Setting,
  stateOf?: (mechanic: AnyMechanic) => unknown,
): void {
  const active: Record<string, Active> = {};
  const schedule = emptySchedule();
  const lists: Record<string, unknown[]> = schedule;
  for (const mechanic of game.catalogue) {
    const { id, on } = mechanic;
    if (!Object.hasOwn(mechanics, id)) continue;
    const self = game.active[id] ?? { world: game, tuning: undefined, state: stateOf?.(mechanic) };
    self.tuning = mechanics[id];
    active[id] = self;
    for (const [moment, act] of Object.entries(on as Record<string, (self: Active) => unknown>))
      (lists[moment] ??= []).push(bindAct(act, self));
  }
  Object.assign(game, { tuning, active, schedule });
}

export function saveNights({
  catalogue: _catalogue,
  course: _course,
  ...game
}: Nights): SavedNights {
  const states = Object.entries(game.active).map(([id, { state }]) => [id, state]);
  return saveWorld({ ...game, mechanics: Object.fromEntries(states) });
}

export function restoreNights(
  catalogue: Catalogue,
  course: Course<NightsPlan>,
  { mechanics, ...saved }: SavedNights,
): Nights {
  const world = restoreWorld(course.plan(saved.night), saved, boardFor);
  const game: Nights = Object.assign(world, { catalogue, course });
  const states = JSON.parse(JSON.stringify(mechanics));
  switchOn(game, ({ id }) => states[id]);
  return game;
}
