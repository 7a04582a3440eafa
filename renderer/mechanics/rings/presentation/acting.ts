/** How the figures take a ring: wisps join hands round it, and ghosts that it only just missed flinch. */
import { middleOf, type Point } from '../../../maze/maze';
import type { Loop } from '../../../maze/loops';
import { STEPS_PER_TILE } from '../../../rules/units';
import type { World } from '../../../rules/world';
import type { Effects } from '../../../view/effects';
import { inTiles } from '../../../view/frame';
import type { Wisp } from '../../wisps/state';
import { WISPS } from '../../wisps/wisps';
import type { RingClosed, Rings } from '../state';
import { lapUnderWay } from '../under-way';

/** In tiles: how little of a lap is left when its wisps join hands, and how far past a flash ghosts flinch. */
const REACH_FROM = 4;
const FLINCH_WITHIN = 5;
const SECONDS = { rejoicing: 0.9, flinching: 0.7 };

/** After each tick. It also tells the player that the line will reach. */
export function reachOut(effects: Effects, self: Rings): void {
  for (const hero of self.world.heroes) {
    const lap = lapUnderWay(self, hero.seat);
    if (!lap || lap.short > 0 || lap.loop.length - lap.done > REACH_FROM) continue;
    for (const wisp of wispsOn(self.world, lap.loop))
      if (effects.moodOf(wisp)?.name !== 'rejoicing') effects.mood(wisp, 'reaching', inTiles(hero));
  }
}

export function actOutRing(effects: Effects, world: World, ring: RingClosed, centre: Point): void {
  for (const wisp of wispsOn(world, ring.loop))
    effects.mood(wisp, 'rejoicing', centre, SECONDS.rejoicing);
  const rim = ring.loop.map((tile) => middleOf(world.board.maze, tile));
  const within = ring.reach / STEPS_PER_TILE + FLINCH_WITHIN;
  for (const ghost of world.ghosts) {
    const { x, y } = inTiles(ghost);
    if (ghost.state !== 'eyes' && rim.some((at) => Math.hypot(at.x - x, at.y - y) < within))
      effects.mood(ghost, 'flinching', centre, SECONDS.flinching);
  }
}

function wispsOn(world: World, loop: Loop): Wisp[] {
  const tiles = new Set(loop);
  return WISPS.of(world).state.wisps.filter((wisp) => {
    const { x, y } = inTiles(wisp);
    const tile = Math.floor(y) * world.board.maze.width + Math.floor(x);
    return wisp.state === 'following' && tiles.has(tile);
  });
}
