/** The state that every mode shares. It is plain data: no classes, no callbacks, no timers. */
import type { Board } from '../maze/board';
import type { Direction } from '../maze/direction';
import type { Point, Tile } from '../maze/maze';
import type { Random } from '../maze/random';
import type { Build } from './builds';
import type { Role, Seat } from './command';
import type { GameEvent } from './events';
import type { Tuning } from './tuning';
import type { Tenths, Ticks } from './units';

export interface Actor {
  x: Tenths;
  y: Tenths;
  dir: Direction;
  /** Speed added up towards the next step. */
  stride: number;
  /** The cost of the move under way; 0 when standing still. */
  effort: number;
  /** The length of the leap under way, or 0, and how much of it is done. */
  leapSteps: Tenths;
  stepsLeapt: Tenths;
}

export interface Hero extends Actor {
  seat: Seat;
  /** Whether it changed direction at the last centre. */
  justTurned: boolean;
  /** The tick of being caught, until back in play. */
  caughtAt: Ticks | null;
  /** On the play clock. */
  safeUntil: Ticks;
  /** Whether it will shrug off the next hit. */
  isTough: boolean;
}

export interface Ghost extends Actor {
  /** The place in `ghosts`, which also gives the personality. */
  index: number;
  state: 'waiting' | 'leaving' | 'roaming' | 'eyes' | 'reviving';
  frightened: boolean;
  /** On the play clock. */
  revivesAt: Ticks;
  /** The player who steers it, if any. */
  seat: Seat | null;
  trail: Trail;
}

/** What a ghost remembers in order to notice that it is going in circles. */
export interface Trail {
  /** Where the target was when the trail began. */
  target: Point;
  /** Each is a tile and the heading on arriving there. */
  junctions: number[];
}

export interface Player {
  /** `null` while the seat is empty. */
  role: Role | null;
  build: Build;
  score: number;
  /** A direction asked for and not yet taken, and the last tick on which it was held. */
  wish: Direction | null;
  wishHeldAt: Ticks;
  /** The other half of a diagonal being held. */
  alsoHeld: Direction | null;
  /** As in the last command. */
  descends: boolean;
  halts: boolean;
}

/** Only `playing` moves anything. */
export type Phase = 'ready' | 'playing' | 'bite' | 'death' | 'cleared' | 'won' | 'lost';

export interface WorldState {
  tick: Ticks;
  /** Ticks of `playing` only, so that a freeze uses up nobody's time. */
  clock: Ticks;
  phase: Phase;
  phaseStartedAt: Ticks;
  random: Random;

  /** By seat. */
  players: Player[];
  heroes: Hero[];
  ghosts: Ghost[];
  /** The heroes' score together. */
  score: number;
  lives: number;

  /** By tile: 1 where a sweet or pumpkin is still to be eaten. */
  food: number[];
  sweetsLeft: number;
  sweetsAtStart: number;

  /** Even for scatter, odd for chase. */
  wave: number;
  ticksIntoWave: Ticks;
  /** On the play clock; in the past when nobody is frightened. */
  frightEndsAt: Ticks;
  bitesThisFright: number;
  sweetsUntilRelease: number;
  /** On the play clock. */
  idleReleaseAt: Ticks;
}

/** The state, beside what is fixed for the night and what the last tick has to report. */
export interface World extends WorldState {
  board: Board;
  tuning: Tuning;
  events: GameEvent[];
}

export function enterPhase(world: World, phase: Phase): void {
  world.phase = phase;
  world.phaseStartedAt = world.tick;
}

export function isOver({ phase }: World): boolean {
  return phase === 'won' || phase === 'lost';
}

export function hasFood(world: World, tile: Tile): boolean {
  return world.food[tile] === 1;
}
