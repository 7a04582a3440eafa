/** The state that every mode shares. It is plain data: no classes, no callbacks, no timers. */
import type { Board } from '../maze/board';
import type { Direction } from '../maze/direction';
import type { Point, Tile } from '../maze/maze';
import type { Random } from '../maze/random';
import type { Build } from './builds';
import type { Role, Seat } from './command';
import type { GameEvent } from './events';
import type { Occupancy } from './occupancy';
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
  /** One that is `haunting` sits still and is harmless, until its mode moves it on. */
  state: 'waiting' | 'leaving' | 'roaming' | 'perched' | 'eyes' | 'reviving';
  frightened: boolean;
  /** On the play clock. */
  revivesAt: Ticks;
  /** The player who steers it, if any. */
  seat: Seat | null;
  trail: Trail;
  /** `null` for a ghost that follows the waves and its personality. */
  orders: Orders | null;
}

/** How a mode gives a ghost its target: a place, or so far ahead of the nearest hero. */
export type Orders = { type: 'go'; to: Point } | { type: 'chase'; lead: Tenths };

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

export const FOOD = { none: 0, sweet: 1, pumpkin: 2 } as const;
export type Food = (typeof FOOD)[keyof typeof FOOD];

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

  /** By tile: what is there to be eaten now. */
  food: Food[];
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
  /** `null` where actors are so few that testing every pair is quicker. */
  occupancy: Occupancy | null;
  /** By tile: roaming ghosts do not go where it is higher. `null` if there is nothing to dread. */
  dread: Uint16Array | null;
}

export function enterPhase(world: World, phase: Phase): void {
  world.phase = phase;
  world.phaseStartedAt = world.tick;
}

export function isOver({ phase }: World): boolean {
  return phase === 'won' || phase === 'lost';
}

export function hasFood(world: World, tile: Tile): boolean {
  return world.food[tile] !== FOOD.none;
}

export function hasPumpkin(world: World, tile: Tile): boolean {
  return world.food[tile] === FOOD.pumpkin;
}

/** Leaves out what can be worked out again, and so is never saved. */
export function withoutDerived<T extends World>(
  world: T,
): Omit<T, 'board' | 'events' | 'occupancy' | 'dread'> {
  const { board: _board, events: _events, occupancy: _occupancy, dread: _dread, ...rest } = world;
  return rest;
}
