import { DIRECTIONS } from '../maze/direction';
import { createRandom, pick, randomBelow } from '../maze/random';
import type { Command, Seat } from '../rules/command';
import type { World } from '../rules/world';
import { SKILLS, type Skill, type SkillName } from './human/skills';

/**
 * Stands in for a player: looks at the game, changes nothing, and gives one command a tick.
 * As a method's type, so that a pilot for one mode's games can be held as a pilot for any.
 */
export type Pilot<G extends World = World> = { steer(game: G): Command }['steer'];

interface Cockpit {
  seed: number;
  seat: Seat;
  mode: {
    createBot(seat: Seat): Pilot;
    createHuman(skill: Skill, seed: number, seat: Seat): Pilot;
  };
}

/** A random player holds each direction for about this many ticks. */
const MEAN_HOLD_TICKS = 20;

const human =
  (skill: Skill) =>
  ({ mode, seed, seat }: Cockpit): Pilot =>
    mode.createHuman(skill, seed, seat);

export type PilotName = 'bot' | 'random' | 'still' | SkillName;

export const PILOTS: Record<PilotName, (cockpit: Cockpit) => Pilot> = {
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
  novice: human(SKILLS.novice),
  regular: human(SKILLS.regular),
  expert: human(SKILLS.expert),
};
