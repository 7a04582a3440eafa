import { DIRECTION_NAMES, type DirectionName } from '../maze/direction';
import type { Point } from '../maze/maze';
import { isChasing, targetOf } from './targets';
import type { Actor, Ghost, Phase, World } from './world';

type GhostMode = 'crypt' | 'scatter' | 'chase' | 'frightened' | 'eyes';
type ActorSnapshot = Point & { dir: DirectionName };

/** The public view of a game, for traces and tests. It shares nothing with the state. */
export interface Snapshot {
  tick: number;
  phase: Phase;
  night: number;
  score: number;
  lives: number;
  sweets: number;
  /** Of the sweets' worth: the highest that any hero has. */
  multiplier: number;
  heroes: (ActorSnapshot & { seat: number })[];
  ghosts: (ActorSnapshot & { mode: GhostMode; target: Point | null; seat: number | null })[];
}

export function placed({ x, y, dir }: Actor): ActorSnapshot {
  return { x, y, dir: DIRECTION_NAMES[dir] };
}

export function snapshotOf(world: World): Snapshot {
  const { tick, phase, night, score, lives } = world;
  return {
    tick,
    phase,
    night,
    score,
    lives,
    sweets: world.sweetsLeft,
    multiplier: 1,
    heroes: world.heroes.map((hero) => ({ ...placed(hero), seat: hero.seat })),
    ghosts: world.ghosts.map((ghost) => ({
      ...placed(ghost),
      mode: modeOf(world, ghost),
      target: targetOf(world, ghost),
      seat: ghost.seat,
    })),
  };
}

function modeOf(world: World, ghost: Ghost): GhostMode {
  if (ghost.state === 'eyes') return 'eyes';
  if (ghost.state === 'perched') return 'scatter';
  if (ghost.state !== 'roaming') return 'crypt';
  if (ghost.frightened) return 'frightened';
  return isChasing(world, ghost) ? 'chase' : 'scatter';
}
