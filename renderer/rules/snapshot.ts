import { DIRECTION_NAMES, type DirectionName } from '../maze/direction';
import type { Point } from '../maze/maze';
import type { Hunt, Hunter } from './nights/hunter';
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
  heroes: (ActorSnapshot & { seat: number })[];
  ghosts: (ActorSnapshot & { mode: GhostMode; target: Point | null; seat: number | null })[];
  hunter?: ActorSnapshot & { mode: Hunter['state'] };
}

export function snapshotOf(world: World & { night: number } & Partial<Hunt>): Snapshot {
  const { tick, phase, night, score, lives, hunter } = world;
  const placed = ({ x, y, dir }: Actor): ActorSnapshot => ({ x, y, dir: DIRECTION_NAMES[dir] });
  return {
    tick,
    phase,
    night,
    score,
    lives,
    sweets: world.sweetsLeft,
    heroes: world.heroes.map((hero) => ({ ...placed(hero), seat: hero.seat })),
    ghosts: world.ghosts.map((ghost) => ({
      ...placed(ghost),
      mode: modeOf(world, ghost),
      target: targetOf(world, ghost),
      seat: ghost.seat,
    })),
    ...(hunter && { hunter: { ...placed(hunter), mode: hunter.state } }),
  };
}

function modeOf(world: World, ghost: Ghost): GhostMode {
  if (ghost.state === 'eyes') return 'eyes';
  if (ghost.state === 'perched') return 'scatter';
  if (ghost.state !== 'roaming') return 'crypt';
  if (ghost.frightened) return 'frightened';
  return isChasing(world, ghost) ? 'chase' : 'scatter';
}
