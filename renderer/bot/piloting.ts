import type { Command, Seat } from '../rules/command';
import type { Hero, World } from '../rules/world';
import type { Skill } from './human/skills';

/**
 * Stands in for a player: looks at the game, changes nothing, and gives one command a tick.
 * As a method's type, so that a pilot for one mode's games can be held as a pilot for any.
 */
export type Pilot<G extends World = World> = { steer(game: G): Command }['steer'];

/** What pilots need of a mode. */
export interface PilotedMode {
  createBot(seat: Seat): Pilot;
  createHuman(skill: Skill, seed: number, seat: Seat): Pilot;
  awaitsChoice?(game: World): boolean;
  contest?: { actorOf(game: World, seat: Seat): Hero | undefined };
}
