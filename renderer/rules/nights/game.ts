/** Arcade and Rooftops: clear one maze after another until the nights or the lives run out. */
import { boardOf, type Board } from '../../maze/board';
import type { Maze } from '../../maze/maze';
import { advanceChase, createWorld, getReady, type Party } from '../chase';
import type { Commands } from '../command';
import { layOutFood } from '../eating';
import { beginTick, waitOutFreeze } from '../ticking';
import { HUNTER } from '../tuning';
import { enterPhase, withoutDerived, type World, type WorldState } from '../world';
import { advanceBat, type BatVisits } from './bat';
import type { Course } from './course';
import { advanceHunt, callOffHunt, type Hunt } from './hunter';

export interface GameState extends WorldState, BatVisits, Hunt {
  night: number;
}

export interface Game extends World, GameState {
  mode: 'arcade';
  course: Course;
}

export interface Setup extends Party {
  course: Course;
  firstNight?: number;
  /** For a run that follows on from another: its lives, and its scores by seat. */
  carried?: { lives: number; scores: readonly number[] };
}

let lastBoard = new WeakMap<Maze, Board>();

/** These rules never change a board, so a rewind need not work one out again for every frame. */
function boardFor(maze: Maze): Board {
  if (!lastBoard.has(maze)) lastBoard = new WeakMap([[maze, boardOf(maze)]]);
  return lastBoard.get(maze)!;
}

export function createGame(setup: Setup): Game {
  const { course, firstNight: night = 1, carried } = setup;
  const { maze, tuning } = course.plan(night);
  const world = createWorld(boardFor(maze), tuning, setup);
  const game: Game = Object.assign(world, {
    mode: 'arcade' as const,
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

/** Plays one tick. Afterwards `game.events` holds what happened in it. */
export function advance(game: Game, commands: Commands): void {
  if (!beginTick(game, commands)) return;
  if (game.phase === 'playing') play(game);
  else moveOn(game);
}

function play(game: Game): void {
  advanceChase(game);
  if (game.phase !== 'playing') return;
  advanceBat(game);
  if (game.sweetsLeft === 0) clearNight(game);
  else advanceHunt(game);
}

function moveOn(game: Game): void {
  switch (waitOutFreeze(game)) {
    case 'death':
      if (game.lives === 0) return enterPhase(game, 'lost');
      return game.sweetsLeft === 0 ? clearNight(game) : lineUp(game);
    case 'cleared':
      return game.night === game.course.lastNight ? enterPhase(game, 'won') : nextNight(game);
  }
}

function clearNight(game: Game): void {
  game.bat = null;
  enterPhase(game, 'cleared');
  game.events.push({ type: 'night-cleared' });
}

function nextNight(game: Game): void {
  const { maze, tuning } = game.course.plan(++game.night);
  game.board = boardFor(maze);
  game.tuning = tuning;
  game.batsSeen = 0;
  layOutFood(game);
  lineUp(game);
}

function lineUp(game: Game): void {
  game.bat = null;
  callOffHunt(game, HUNTER.waitTicks);
  getReady(game);
}

/** A copy that survives JSON. The course is the caller's to keep. */
export function saveGame(game: Game): GameState {
  const { mode: _mode, course: _course, tuning: _tuning, ...state } = withoutDerived(game);
  return JSON.parse(JSON.stringify(state));
}

export function restoreGame(course: Course, saved: GameState): Game {
  const { maze, tuning } = course.plan(saved.night);
  const state: GameState = JSON.parse(JSON.stringify(saved));
  const derived = { board: boardFor(maze), events: [], occupancy: null, dread: null };
  return { ...state, ...derived, mode: 'arcade', course, tuning };
}
