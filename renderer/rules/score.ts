import { EXTRA_LIFE_SCORE } from './tuning';
import type { Seat } from './command';
import type { Hero, World } from './world';

export function award(world: World, hero: Hero, points: number): void {
  awardTo(world, hero.seat, points);
}

export function awardTo(world: World, seat: Seat, points: number): void {
  const before = world.score;
  world.score += points;
  world.players[seat]!.score += points;
  if (before < EXTRA_LIFE_SCORE && world.score >= EXTRA_LIFE_SCORE) {
    world.lives++;
    world.events.push({ type: 'extra-life' });
  }
}
