/** Clear one maze after another, until the nights or the lives run out. */
import { boardOf, lanesFor, type Board } from '../../maze/board';
import type { Maze, Tile, TileKind } from '../../maze/maze';
import { advanceChase, createWorld, getReady } from '../chase';
import type { Commands } from '../command';
import type { Course, Opening } from '../engine';
import { layOutFood } from '../pickups';
import { centreOf, tileAt } from '../movement';
import { restoreWorld, saveWorld } from '../saving';
import { beginTick, waitOutFreeze } from '../ticking';
import { changeTiles, keepOnLanes } from '../tile-changes';
import { FREEZE_TICKS } from '../tuning';
import { percentOf, seconds } from '../units';
import { enterPhase, type Ghost, type Hero } from '../world';
import { advanceBat } from './bat';
import type { NightsPlan } from './course';
import { advanceHunt, callOffHunt, HUNTER_ABILITIES } from './hunter';
import { advanceKing, calmKing, enthrone, hasFallen, woundKing } from './king/king';
import { gateEntered, hasGate, isGateOpen, mindGate } from './gate';
import { isTimeSlow, payNearMisses, showMercy, tempoOfHunter } from './mercy';
import { forgetSightings, lookForHeroes } from './places/cover';
import { barWays, hangDoors } from './places/doors';
import { advancePlaces, paceOfGround } from './places/places';
import { prowl } from './places/prowl';
import type { Nights, SavedNights } from './state';
import { advanceStunts, limberUp, paceOfStunts, settleHits } from './stunts';
import { allowRescues, playTogether } from './together';
import { HUNTER, type NightsTuning } from './tuning';
import { advancePours, beginPour } from './wisps/pouring';
import { advanceWisps, dropOrphanedLines, gatherLines, layOutWisps } from './wisps/wisps';

/** Whatever is still pouring through the gate is saved at once, this long before the night ends. */
const LAST_CALL_TICKS = seconds(0.4);

/** Where rules on top of these come in. The last three are for nights whose tuning has `places`. */
export interface Additions<G extends Nights = Nights> {
  /** Before anything is laid out for a night. */
  tuningOf?(game: G): NightsTuning;
  /** Once it has been, with nobody in place yet. */
  atDusk?(game: G): void;
  /** With everyone on their start: at dusk, and after each death. */
  atLineUp?(game: G): void;
  /** Once the ghosts have their orders. */
  beforeChase?(game: G): void;
  /** What becomes of the pace that the ground gives an actor. */
  paceOf?(game: G, actor: Hero | Ghost, pace: number): number;
  /** Before the wisps, the gate and the king answer what has happened. */
  afterChase?(game: G): void;
}

const NONE: Additions = {};

let lastBoard: { maze: Maze; board: Board } | undefined;

/** A board is replaced and never altered, so a rewind need not work one out for every frame. */
function boardFor(maze: Maze): Board {
  if (lastBoard?.maze !== maze) lastBoard = { maze, board: boardOf(maze) };
  return lastBoard.board;
}

export function startNights(course: Course<NightsPlan>, opening: Opening): Nights {
  const game = createNights(course, opening);
  beginNight(game, NONE);
  return game;
}

/** A game whose first night has still to begin. */
export function createNights(course: Course<NightsPlan>, opening: Opening): Nights {
  const { firstNight: night = 1, carried } = opening;
  const plan = course.plan(night);
  const game: Nights = Object.assign(createWorld(plan, boardFor(plan.maze), opening), {
    course,
    night,
    bat: null,
    batsSeen: 0,
    hunter: null,
    hunterDueAt: 0,
    wisps: [],
    lines: [],
    pours: [],
    surgeEndsAt: 0,
    doors: [],
    grabs: [],
    sightings: [],
    stillTicks: 0,
    king: null,
    slowUntil: 0,
    brushes: [],
    nearMisses: 0,
    rescues: 0,
    servings: 1,
  });
  if (carried) {
    game.lives = carried.lives;
    game.players.forEach((player, seat) => (player.score = carried.scores[seat]!));
    game.score = carried.scores.reduce((sum, score) => sum + score);
  }
  return game;
}

export function advanceNights(game: Nights, commands: Commands, more = NONE): void {
  if (!beginTick(game, commands)) return;
  if (game.phase === 'playing') play(game, more);
  else moveOn(game, more);
  settleHits(game);
  if (game.lines.length > 0) dropOrphanedLines(game);
  if (game.pours.length === 0) return;
  const clearedFor = game.phase === 'cleared' ? game.tick - game.phaseStartedAt : 0;
  advancePours(game, clearedFor >= FREEZE_TICKS.cleared - LAST_CALL_TICKS);
  if (game.king) woundKing(game, game.king);
}

/** For rules on top of these, in place of the core's `changeTiles`: it knows no bat or hunter. */
export function changeNightsTiles(game: Nights, changes: ReadonlyMap<Tile, TileKind>): void {
  changeTiles(game, changes);
  const { board, bat, hunter } = game;
  if (bat) keepOnLanes(game, bat, board.lanes);
  if (!hunter) return;
  keepOnLanes(game, hunter, lanesFor(board, HUNTER_ABILITIES));
  hunter.ways = [];
}

function play(game: Nights, more: Additions): void {
  const wasGateOpen = isGateOpen(game);
  if (game.tuning.places) chaseOverGround(game, more);
  else advanceChase(game);
  if (game.wisps.length > 0) advanceWisps(game);
  if (game.heroes.length > 1) playTogether(game);
  if (game.tuning.wisps) mindGate(game, wasGateOpen);
  if (game.phase !== 'playing') return;

  advanceBat(game);
  if (game.tuning.nearMiss) payNearMisses(game);
  if (game.tuning.mercy) showMercy(game);
  if (game.king) advanceKing(game, game.king);
  if (game.phase !== 'playing') return;
  if (isDone(game)) clearNight(game);
  else if (game.tuning.hunterSpeed > 0) advanceHunt(game, tempoOfHunter(game));
}

/** `pace` is everyone's, while time is not slowed. */
export function chaseOverGround(game: Nights, more = NONE, pace = 100): void {
  const before = new Map(game.heroes.map((hero) => [hero, tileAt(game.board.maze, hero)]));
  const tempo = isTimeSlow(game) ? game.tuning.mercy!.percent : pace;
  lookForHeroes(game);
  prowl(game);
  more.beforeChase?.(game);
  advanceChase(game, (actor) => {
    const ground = paceOfStunts(game, actor, paceOfGround(game, actor));
    return percentOf(more.paceOf?.(game, actor, ground) ?? ground, tempo);
  });
  advancePlaces(game, before);
  advanceStunts(game);
  more.afterChase?.(game);
}

function isDone(game: Nights): boolean {
  if (game.king) return hasFallen(game.king);
  return hasGate(game) ? gateEntered(game) !== undefined : game.sweetsLeft === 0;
}

function moveOn(game: Nights, more: Additions): void {
  if (game.phase === 'surge') {
    if (game.tick >= game.surgeEndsAt) enterPhase(game, 'playing');
    return;
  }
  switch (waitOutFreeze(game)) {
    case 'death':
      if (game.lives === 0) return enterPhase(game, 'lost');
      return isDone(game) ? clearNight(game) : lineUp(game, more);
    case 'cleared':
      return game.night === game.course.lastNight ? enterPhase(game, 'won') : nextNight(game, more);
  }
}

function clearNight(game: Nights): void {
  const gate = gateEntered(game);
  game.bat = null;
  enterPhase(game, 'cleared');
  game.events.push({ type: 'night-cleared' });
  if (game.wisps.length === 0) return;
  for (const hero of game.heroes)
    beginPour(
      game,
      hero,
      gate === undefined ? { x: hero.x, y: hero.y } : centreOf(game.board.maze, gate),
    );
}

function nextNight(game: Nights, more: Additions): void {
  game.plan = game.course.plan(++game.night);
  game.board = boardFor(game.plan.maze);
  beginNight(game, more);
}

export function beginNight(game: Nights, more: Additions): void {
  game.tuning = more.tuningOf?.(game) ?? game.plan.tuning;
  game.lives = Math.max(game.lives, game.tuning.leastLives);
  game.batsSeen = game.nearMisses = game.rescues = 0;
  game.servings = 1;
  allowRescues(game);
  layOutFood(game);
  layOutWisps(game);
  hangDoors(game);
  enthrone(game);
  limberUp(game);
  more.atDusk?.(game);
  lineUp(game, more);
}

function lineUp(game: Nights, more: Additions): void {
  game.bat = null;
  game.slowUntil = game.stillTicks = 0;
  game.brushes = [];
  game.grabs = [];
  callOffHunt(game, (game.tuning.pounce ?? HUNTER).waitTicks);
  getReady(game);
  more.atLineUp?.(game);
  gatherLines(game);
  forgetSightings(game);
  calmKing(game);
}

export function saveNights({ course: _course, ...game }: Nights): SavedNights {
  return saveWorld(game);
}

export function restoreNights(course: Course<NightsPlan>, state: SavedNights): Nights {
  const game = Object.assign(restoreWorld(course.plan(state.night), state, boardFor), { course });
  barWays(game);
  allowRescues(game);
  return game;
}
