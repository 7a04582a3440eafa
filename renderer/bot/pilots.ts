import { DIRECTIONS } from '../maze/direction';
import { createRandom, pick, randomBelow } from '../maze/random';
import type { Command, Seat } from '../rules/command';
import type { AnyGame } from '../rules/modes';
import { createBot } from './bot';
import { createHarvestBot } from '../modes/harvest/bot/bot';

/** Stands in for a player: looks at the game, changes nothing, and gives one command a tick. */
type Pilot = (game: AnyGame) => Command;

/** A random player holds each direction for about this many ticks. */
const MEAN_HOLD_TICKS = 20;

export const PILOTS: Record<'bot' | 'random' | 'still', (seed: number, seat: Seat) => Pilot> = {
  bot(_seed, seat) {
    const [inMazes, inHarvest] = [createBot(seat), createHarvestBot(seat)];
    return (game) => (game.mode === 'harvest' ? inHarvest(game) : inMazes(game));
  },
  random(seed) {
    const random = createRandom(~seed);
    let command: Command = {};
    return () => {
      if (randomBelow(random, MEAN_HOLD_TICKS) === 0) command = { dir: pick(random, DIRECTIONS) };
      return command;
    };
  },
  still: () => () => ({}),
};
