import { DIRECTIONS } from '../maze/direction';
import { createRandom, pick, randomBelow } from '../maze/random';
import type { Command, Seat } from '../rules/command';
import type { Ticks } from '../rules/units';
import type { Hero, World } from '../rules/world';
import { HABITS, type Habit, type HabitName } from './habits';
import { SKILLS, type Skill, type SkillName } from './human/skills';
import { withLag } from './lag';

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

interface Cockpit {
  seed: number;
  seat: Seat;
  mode: PilotedMode;
  /** This and `delayTicks` change only those who play as people do. */
  habit?: HabitName;
  /** How long each command is held back. */
  delayTicks?: Ticks;
}

/** A random player holds each direction for about this many ticks. */
const MEAN_HOLD_TICKS = 20;

const human =
  (skill: Skill) =>
  ({ mode, seed, seat, habit, delayTicks }: Cockpit): Pilot => {
    const { likings, wrap }: Habit = habit ? HABITS[habit] : {};
    const careful = mode.createHuman({ ...skill, ...likings, delayTicks }, seed, seat);
    const steer = wrap?.(careful, seat, mode) ?? careful;
    return delayTicks ? withLag(steer, seat, mode, delayTicks) : steer;
  };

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
