/** The state that every mode shares. It is plain data: no classes, no callbacks, no timers. */
import type { Board } from '../maze/board';
import type { Direction } from '../maze/direction';
import { TILE, type Maze, type Tile, type TileKind } from '../maze/maze';
import type { Random } from '../maze/random';
import type { Ghost, Hero } from './actors';
import type { Build } from './builds';
import type { Role, Seat } from './command';
import type { GameEvent } from './events';
import type { Schedule } from './moments';
import type { Occupancy } from './occupancy';
import type { Tuning } from './tuning';
import type { Ticks } from './units';

export type { Actor, Ghost, GhostName, Hero } from './actors';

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
  /** The tick on which the seat was left, for as long as that denies it a safe return. */
  leftAt?: Ticks;
  /** Since everyone last lined up: how often the seat was left, and how its hero was the last time. */
  departures?: { times: number; wasTough: boolean };
}

/** Only `playing` moves anyone. A `surge` is time stopping for a great moment. */
export const PHASES = [
  'ready',
  'playing',
  'bite',
  'surge',
  'death',
  'cleared',
  'won',
  'lost',
] as const;
export type Phase = (typeof PHASES)[number];

export interface WorldState {
  tick: Ticks;
  /** Ticks of `playing` only, so that a freeze uses up nobody's time. */
  clock: Ticks;
  phase: Phase;
  phaseStartedAt: Ticks;
  /** A tick. */
  surgeEndsAt: Ticks;
  random: Random;
  /** From 1. */
  night: number;

  /** By seat. */
  players: Player[];
  heroes: Hero[];
  ghosts: Ghost[];
  /** The heroes' score together. */
  score: number;
  lives: number;

  /** By tile: the pickup that is there now, or floor. */
  food: TileKind[];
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

/** How a night begins, and the numbers that it is played by. A replay carries its own. */
export interface NightPlan {
  readonly maze: Maze;
  readonly tuning: Tuning;
}

/** The state, beside what is fixed for the night and what the last tick has to report. */
export interface World extends WorldState {
  plan: NightPlan;
  /** Its maze has the tiles as they are now. It is replaced whenever they change. */
  board: Board;
  /** The plan's, as mechanics have changed it. */
  tuning: Tuning;
  /** By id: the mechanics that are on. */
  active: Record<string, Active>;
  schedule: Schedule;
  events: GameEvent[];
  /** `null` where actors are so few that testing every pair is quicker. */
  occupancy: Occupancy | null;
  /** By tile: roaming ghosts do not go where it is higher. `null` if there is nothing to dread. */
  dread: Uint16Array | null;
  /** By tile, a bit a direction: roaming ghosts do not enter it that way. `null` if none is barred. */
  barred: Uint8Array | null;
  /** Without lives, nobody loses or earns one, and play never stops for a hero who is caught. */
  countsLives: boolean;
  /** How long a caught hero waits for a partner before it costs a life. 0 if it costs one at once. */
  rescueTicks: Ticks;
}

/** A mechanic in one night of one game: what it is handed whenever it acts. */
export interface Active<T = unknown, S = unknown> {
  readonly world: World;
  tuning: T;
  readonly state: S;
}

export function enterPhase(world: World, phase: Phase): void {
  world.phase = phase;
  world.phaseStartedAt = world.tick;
}

export function stopTime(world: World, ticks: Ticks): void {
  enterPhase(world, 'surge');
  world.surgeEndsAt = world.tick + ticks;
}

export function isOver({ phase }: World): boolean {
  return phase === 'won' || phase === 'lost';
}

/** Play, or a freeze so short that it is part of it. */
export function isInPlay({ phase }: World): boolean {
  return phase === 'playing' || phase === 'bite' || phase === 'surge';
}

export function seatsIn({ players }: Pick<World, 'players'>): Seat[] {
  return players.flatMap(({ role }, seat) => (role ? seat : []));
}

export function hasFood(world: World, tile: Tile): boolean {
  return world.food[tile] !== TILE.floor;
}

export function hasPumpkin(world: World, tile: Tile): boolean {
  return world.food[tile] === TILE.pumpkin;
}
