/** Whatever moves through the maze. */
import type { Direction } from '../maze/direction';
import type { Point } from '../maze/maze';
import type { Seat } from './command';
import type { Tenths, Ticks } from './units';

/** A new kind of ghost declares its id into this, and has an entry in `GHOST_KINDS`. */
export interface GhostNames {
  grim: true;
  wail: true;
  hex: true;
  mumble: true;
  snip: true;
  snuffer: true;
  miser: true;
  thief: true;
}

export type GhostName = keyof GhostNames;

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
  /** The place in `ghosts`. */
  index: number;
  kind: GhostName;
  /** One that is `perched` sits still and is harmless, until its mode moves it on. */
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
