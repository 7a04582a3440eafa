/** Who is where in the race. It all follows from the scores, and so needs no state. */
import type { Seat } from '../../rules/command';
import { percentOf } from '../../rules/units';
import { seatsIn, type Hero, type World } from '../../rules/world';
import { chasersOf, type Match } from './state';

const FINISH_FROM_PERCENT = 90;

export interface Placing {
  seat: Seat;
  score: number;
  /** From 1. Equal scores share one. */
  place: number;
}

/** The hero or the ghost that the seat has just now. */
export function actorOf(world: World, seat: Seat): Hero | undefined {
  return [...world.heroes, ...chasersOf(world)].find((actor) => actor.seat === seat);
}

export function topScore({ players }: World): number {
  return players.reduce((top, { role, score }) => (role && score > top ? score : top), 0);
}

/** The best first. */
export function placingsOf(world: World): Placing[] {
  const scores = seatsIn(world).map((seat) => ({ seat, score: world.players[seat]!.score }));
  return scores
    .map((it) => ({ ...it, place: 1 + scores.filter(({ score }) => score > it.score).length }))
    .sort((a, b) => a.place - b.place);
}

/** `null` while the lead is shared. */
export function leaderOf(world: World): Seat | null {
  const [first, second] = placingsOf(world);
  return second?.place === 1 ? null : first!.seat;
}

/** Two who reach the target level play on until one is ahead. */
export function winnerOf({ world, tuning }: Match): Seat | null {
  return topScore(world) >= tuning.target ? leaderOf(world) : null;
}

export function isNearFinish({ tuning }: Match, score: number): boolean {
  return score >= percentOf(tuning.target, FINISH_FROM_PERCENT);
}

export function isHelped({ world, tuning }: Match, seat: Seat): boolean {
  return topScore(world) - world.players[seat]!.score >= tuning.helpFromPoints;
}
