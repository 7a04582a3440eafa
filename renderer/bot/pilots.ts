import { DIRECTIONS } from '../maze/direction';
import { createRandom, pick, randomBelow } from '../maze/random';
import type { Command, Seat } from '../rules/command';
import type { Ticks } from '../rules/units';
import { HABITS, type Habit, type HabitName } from './habits';
import { SKILLS, type Skill, type SkillName } from './human/skills';
import { withLag } from './lag';
import type { Pilot, PilotedMode } from './piloting';

export type { Pilot };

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
