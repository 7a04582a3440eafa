/** Who is where in the race. It all follows from the scores, and so needs no state. */
import type { Seat } from '../../../rules/command';
import { percentOf } from '../../../rules/units';
import { seatsIn, type Hero, type World } from '../../../rules/world';
import type { Match } from './state';

const FINISH_FROM_PERCENT = 90;

export interface Placing {
  seat: Seat;
  score: number;
  /** From 1. Equal scores share one. */
  place: number;
}

/** The hero or the ghost that the seat has just now. */
export function actorOf({ heroes, ghosts }: Match, seat: Seat): Hero | undefined {
  return heroes[0]!.seat === seat ? heroes[0] : ghosts.find((ghost) => ghost.seat === seat);
}

export function topScore({ players }: World): number {
  return players.reduce((top, { role, score }) => (role && score > top ? score : top), 0);
}

/** The best first. */
export function placingsOf(game: World): Placing[] {
  const scores = seatsIn(game).map((seat) => ({ seat, score: game.players[seat]!.score }));
  return scores
    .map((it) => ({ ...it, place: 1 + scores.filter(({ score }) => score > it.score).length }))
    .sort((a, b) => a.place - b.place);
}

/** `null` while the lead is shared. */
export function leaderOf(game: World): Seat | null {
  const [first, second] = placingsOf(game);
  return second?.place === 1 ? null : first!.seat;
}

/** Two who reach the target level play on until one is ahead. */
export function winnerOf(game: Match): Seat | null {
  return topScore(game) >= game.plan.target ? leaderOf(game) : null;
}

export function isNearFinish({ plan }: Match, score: number): boolean {
  return score >= percentOf(plan.target, FINISH_FROM_PERCENT);
}

export function isHelped(game: Match, seat: Seat): boolean {
  return topScore(game) - game.players[seat]!.score >= game.plan.tag.helpFromPoints;
}
