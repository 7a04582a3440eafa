/** The core's part of a game as data that survives JSON, and the way back. */
import type { Board } from '../maze/board';
import type { Maze } from '../maze/maze';
import { emptySchedule } from './moments';
import { foodOn } from './pickups';
import type { NightPlan, World, WorldState } from './world';

export interface SavedWorld extends Omit<WorldState, 'food'> {
  /** A mark a tile. */
  food: string;
  /** `null` while they are as planned. */
  tiles: string | null;
}

/** What can be worked out again, and so is never saved. */
type Derived = Exclude<keyof World, keyof WorldState>;

/** Keeps every field that an engine has added. */
export function saveWorld<G extends World>(world: G): Omit<G, Derived | 'food'> & SavedWorld {
  const { plan, board, food, tuning: _tuning, events: _events, ...kept } = world;
  const {
    active: _active,
    schedule: _schedule,
    occupancy: _occupancy,
    dread: _dread,
    barred: _barred,
    countsLives: _countsLives,
    rescueTicks: _rescueTicks,
    ...rest
  } = kept;
  const { tiles } = board.maze;
  return Object.assign(JSON.parse(JSON.stringify(rest)), {
    food: food.join(''),
    tiles: tiles === plan.maze.tiles ? null : tiles,
  });
}

export function restoreWorld<P extends NightPlan, S extends SavedWorld>(
  plan: P,
  { food, tiles, ...rest }: S,
  boardFor: (maze: Maze) => Board,
): Omit<S, 'food' | 'tiles'> & World & { plan: P; tuning: P['tuning'] } {
  return Object.assign(JSON.parse(JSON.stringify(rest)), {
    food: Array.from(food, foodOn),
    plan,
    board: boardFor(tiles === null ? plan.maze : { ...plan.maze, tiles }),
    tuning: plan.tuning,
    active: {},
    schedule: emptySchedule(),
    events: [],
    occupancy: null,
    dread: null,
    barred: null,
    countsLives: true,
    rescueTicks: 0,
  });
}
