/** Where heroes begin again in the gloom, and the rings that move that on. */
import type { Tile } from '../../maze/maze';
import { canOutrun } from '../../maze/outrunning';
import type { Seat } from '../../rules/command';
import { perch } from '../../rules/crypt';
import { putOn, stop, tileAt } from '../../rules/movement';
import { SAFE_TICKS } from '../../rules/tuning';
import type { Hero } from '../../rules/world';
import type { RingClosed } from '../rings/state';
import { addSleeper, befriend } from '../wisps/lines';
import { MOST_WISPS } from '../wisps/state';
import { WISPS } from '../wisps/wisps';
import { depthOf, depthOfRefuge, depthsOf, hindmostOf, PER_TILE } from './front';
import { noChills, type Gloom } from './state';

export function beginAgain(self: Gloom): void {
  const { world } = self;
  const { refuge } = self.state;
  if (refuge === null) self.state.refuge = tileAt(world.board.maze, world.heroes[0]!);
  else for (const hero of world.heroes) shelter(self, hero, refuge);
  const front = (hindmostOf(self) - self.tuning.lead) * PER_TILE;
  Object.assign(self.state, { front, hungerTicks: 0, chillTicks: noChills() });
  for (const ghost of world.ghosts) if (depthOf(self, ghost) >= 0) perch(world, ghost);
}

function shelter({ world, tuning: { wisps } }: Gloom, hero: Hero, refuge: Tile): void {
  putOn(hero, world.board.maze, refuge);
  hero.safeUntil = world.clock + SAFE_TICKS;
  const flock = WISPS.of(world);
  for (let i = 0; i < wisps && flock.state.wisps.length < MOST_WISPS; i++)
    befriend(flock, hero, addSleeper(flock, refuge), 'wisp-freed');
}

/** Its own start may be long lost. */
export function joinTheOthers(self: Gloom, seat: Seat): void {
  const { heroes, board } = self.world;
  const hero = heroes.find((it) => it.seat === seat);
  const foremost = heroes.reduce((a, b) => (depthOf(self, b) > depthOf(self, a) ? b : a));
  if (!hero || hero === foremost) return;
  putOn(hero, board.maze, tileAt(board.maze, foremost));
  stop(hero);
}

export function recoil(self: Gloom, { at, blocks }: RingClosed): void {
  const { world } = self;
  self.state.front -= self.tuning.recoil * blocks.length * PER_TILE;
  self.state.hungerTicks = 0;
  const { maze, lanes } = world.board;
  const here = tileAt(maze, at);
  // Far up a side road, every new beginning would be as hopeless as the last.
  if (
    depthOf(self, at) > depthOfRefuge(self) &&
    canOutrun(maze, lanes, depthsOf(world.board), here)
  )
    self.state.refuge = here;
  world.events.push({ type: 'gloom-recoiled', at });
}
