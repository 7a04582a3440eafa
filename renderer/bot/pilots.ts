import { DIRECTIONS } from '../maze/direction';
import { createRandom, pick, randomBelow } from '../maze/random';
import type { Game } from '../rules/arcade/game';
import type { Command, Seat } from '../rules/command';
import { createBot } from './bot';

/** Stands in for a player: looks at the game, changes nothing, and gives one command a tick. */
export type Pilot = (game: Game) => Command;

/** A random player holds each direction for about this many ticks. */
const MEAN_HOLD_TICKS = 20;

export const PILOTS = {
  bot: (_seed, seat) => createBot(seat),
  random(seed) {
    const random = createRandom(~seed);
    let command: Command = {};
    return () => {
      if (randomBelow(random, MEAN_HOLD_TICKS) === 0) command = { dir: pick(random, DIRECTIONS) };
      return command;
    };
  },
  still: () => () => ({}),
} satisfies Record<string, (seed: number, seat: Seat) => Pilot>;
