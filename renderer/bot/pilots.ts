import { DIRECTIONS } from '../maze/direction';
import { createRandom, pick, randomBelow } from '../maze/random';
import type { Command, Seat } from '../rules/command';
import type { World } from '../rules/world';

/**
 * Stands in for a player: looks at the game, changes nothing, and gives one command a tick.
 * As a method's type, so that a pilot for one mode's games can be held as a pilot for any.
 */
export type Pilot<G extends World = World> = { steer(game: G): Command }['steer'];

interface Cockpit {
  seed: number;
  seat: Seat;
  mode: { createBot(seat: Seat): Pilot };
}

/** A random player holds each direction for about this many ticks. */
const MEAN_HOLD_TICKS = 20;

export const PILOTS: Record<'bot' | 'random' | 'still', (cockpit: Cockpit) => Pilot> = {
  bot: ({ mode, seat }) => mode.createBot(seat),
  random({ seed, seat }) {
    const random = createRandom(~seed - seat);
    let command: Command = {};
    return () => {
      if (randomBelow(random, MEAN_HOLD_TICKS) === 0) command = { dir: pick(random, DIRECTIONS) };
      return command;
    };
  },
  still: () => () => ({}),
};
