/** Clear one maze after another, until the nights or the lives run out. */
import { boardOf, lanesFor, type Board } from '../../maze/board';
import type { Maze, Tile, TileKind } from '../../maze/maze';
import { advanceChase, createWorld, getReady } from '../chase';
import type { Commands } from '../command';
import type { Course, Opening } from '../engine';
import { layOutFood } from '../pickups';
import { restoreWorld, saveWorld, type SavedWorld } from '../saving';
import { beginTick, waitOutFreeze } from '../ticking';
import { changeTiles, keepOnLanes } from '../tile-changes';
import { enterPhase, type World } from '../world';
import { advanceBat, type BatVisits } from './bat';
import type { NightsPlan } from './course';
import { advanceHunt, callOffHunt, HUNTER_ABILITIES, type Hunt } from './hunter';
import { HUNTER, type NightsTuning } from './tuning';

export interface Nights extends World, BatVisits, Hunt {
  course: Course<NightsPlan>;
  plan: NightsPlan;
  tuning: NightsTuning;
}

export type SavedNights = SavedWorld & Omit<BatVisits & Hunt, 'tuning'>;

let lastBoard: { maze: Maze; board: Board } | undefined;

/** A board is replaced and never altered, so a rewind need not work one out for every frame. */
function boardFor(maze: Maze): Board {
  if (lastBoard?.maze !== maze) lastBoard = { maze, board: boardOf(maze) };
  return lastBoard.board;
}

export function startNights(course: Course<NightsPlan>, opening: Opening): Nights {
  const { firstNight: night = 1, carried } = opening;
  const plan = course.plan(night);
  const game: Nights = Object.assign(createWorld(plan, boardFor(plan.maze), opening), {
    course,
    night,
    bat: null,
    batsSeen: 0,
    hunter: null,
    hunterDueAt: 0,
  });
  if (carried) {
    game.lives = carried.lives;
    game.players.forEach((player, seat) => (player.score = carried.scores[seat]!));
    game.score = carried.scores.reduce((sum, score) => sum + score);
  }
  layOutFood(game);
  lineUp(game);
  return game;
}

export function advanceNights(game: Nights, commands: Commands): void {
  if (!beginTick(game, commands)) return;
  if (game.phase === 'playing') play(game);
  else moveOn(game);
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

function play(game: Nights): void {
  advanceChase(game);
  if (game.phase !== 'playing') return;
  advanceBat(game);
  if (game.sweetsLeft === 0) clearNight(game);
  else advanceHunt(game);
}

function moveOn(game: Nights): void {
  switch (waitOutFreeze(game)) {
    case 'death':
      if (game.lives === 0) return enterPhase(game, 'lost');
      return game.sweetsLeft === 0 ? clearNight(game) : lineUp(game);
    case 'cleared':
      return game.night === game.course.lastNight ? enterPhase(game, 'won') : nextNight(game);
  }
}

function clearNight(game: Nights): void {
  game.bat = null;
  enterPhase(game, 'cleared');
  game.events.push({ type: 'night-cleared' });
}

function nextNight(game: Nights): void {
  game.plan = game.course.plan(++game.night);
  game.board = boardFor(game.plan.maze);
  game.tuning = game.plan.tuning;
  game.batsSeen = 0;
  layOutFood(game);
  lineUp(game);
}

function lineUp(game: Nights): void {
  game.bat = null;
  callOffHunt(game, HUNTER.waitTicks);
  getReady(game);
}

export function saveNights({ course: _course, ...game }: Nights): SavedNights {
  return saveWorld(game);
}

export function restoreNights(course: Course<NightsPlan>, state: SavedNights): Nights {
  return Object.assign(restoreWorld(course.plan(state.night), state, boardFor), { course });
}
