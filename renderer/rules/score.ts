import { EXTRA_LIFE_SCORE } from './tuning';
import type { Hero, World } from './world';

export function award(world: World, hero: Hero, points: number): void {
  const before = world.score;
  world.score += points;
  world.players[hero.seat]!.score += points;
  if (before < EXTRA_LIFE_SCORE && world.score >= EXTRA_LIFE_SCORE) {
    world.lives++;
    world.events.push({ type: 'extra-life' });
  }
}
