import { EXTRA_LIFE_SCORE } from './tuning';
import type { Seat } from './command';
import type { Hero, World } from './world';

/** The points in the team's score that no hero in play has: they were won by players who left. */
export function leaversPoints({ players, score }: World): number {
  return players.reduce((rest, it) => rest - (it.role === 'hero' ? it.score : 0), score);
}

/** By seat, and adding up to the team's score: the first has what is nobody's any more. */
export function scoresToCarry({ players, score }: World): number[] {
  const [, ...others] = players.map((player) => player.score);
  return [others.reduce((rest, it) => rest - it, score), ...others];
}

export function award(world: World, hero: Hero, points: number): void {
  awardTo(world, hero.seat, points);
}

export function awardTo(world: World, seat: Seat, points: number): void {
  const before = world.score;
  world.score += points;
  world.players[seat]!.score += points;
  if (world.countsLives && before < EXTRA_LIFE_SCORE && world.score >= EXTRA_LIFE_SCORE)
    awardLives(world);
}

export function awardLives(world: World, lives = 1): void {
  world.lives += lives;
  world.events.push({ type: 'extra-life' });
}
