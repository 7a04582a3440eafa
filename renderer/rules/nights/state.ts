/** What the nights engine adds to the shared state. Times are on the play clock unless said. */
import type { Point, Tile } from '../../maze/maze';
import type { Seat } from '../command';
import type { Course } from '../engine';
import type { SavedWorld } from '../saving';
import type { Ticks } from '../units';
import type { World } from '../world';
import type { BatVisits } from './bat';
import type { NightsPlan } from './course';
import type { Hunt } from './hunter';
import type { Acrobat } from './stunts';
import type { NightsTuning } from './tuning';

export const WISP_STATES = ['asleep', 'following', 'stolen', 'saved'] as const;

export interface Wisp extends Point {
  state: (typeof WISP_STATES)[number];
}

/** Wisps in single file. One that is following or stolen is in exactly one line or pour. */
export interface WispFile {
  /** Places in `wisps`, from the front. */
  members: number[];
  /** Every step that the leader took, the latest last, each packed into one number. */
  trail: number[];
}

export interface Line extends WispFile {
  leader: 'hero' | 'ghost';
  /** The hero's seat, or the ghost's index. */
  id: number;
}

/** A line on its way into a pumpkin or a gate. Nobody can steal from it. */
export interface Pour extends WispFile {
  seat: Seat;
  into: Point;
  saved: number;
  /** A tick, since a pour goes on through a freeze. */
  nextAt: Ticks;
}

export interface RevolvingDoor {
  tile: Tile;
  /** Quarter turns so far. When even, it bars the way across; when odd, the way up and down. */
  turns: number;
  turnedAt: Ticks;
}

/** Where and when the ghosts last saw a hero. */
export interface Sighting extends Point {
  at: Ticks;
  hiddenUntil: Ticks;
}

export interface Fire {
  tiles: Tile[];
  /** Until then it is only a warning. */
  burnsAt: Ticks;
}

export interface King {
  /** From 0. One past the last, he has fallen. */
  phase: number;
  wounds: number;
  fires: Fire[];
  attacksAt: Ticks;
  /** How long a hero has gone with wisps and no pumpkin. */
  barrenTicks: Ticks;
}

/** In the plain game these all stay empty. */
export interface Marvels {
  wisps: Wisp[];
  lines: Line[];
  pours: Pour[];
  /** A tick. */
  surgeEndsAt: Ticks;
  doors: RevolvingDoor[];
  /** The graves whose hands have someone. */
  grabs: Tile[];
  /** By seat, on nights with anywhere to hide. */
  sightings: Sighting[];
  /** How long no hero has moved. */
  stillTicks: Ticks;
  king: King | null;
  slowUntil: Ticks;
  /** The ghosts that are within a hair of a hero. */
  brushes: { seat: Seat; ghost: number }[];
  nearMisses: number;
  /** Tonight's, where only so many are paid. */
  rescues: number;
  /** How many times the maze has been laid tonight. */
  servings: number;
  /** By seat, where the tuning has `stunts`. */
  acrobats?: Acrobat[];
}

export interface Nights extends World, BatVisits, Hunt, Marvels {
  course: Course<NightsPlan>;
  plan: NightsPlan;
  tuning: NightsTuning;
}

export type SavedNights = SavedWorld & Omit<BatVisits & Hunt, 'tuning'> & Marvels;
