/** How well each pilot plays. These are fixed: the game is tuned to them, and never they to it. */
import { seconds, type Tenths, type Ticks } from '../../rules/units';

export interface Skill {
  /** What it knows of any danger is this old. */
  lagTicks: Ticks;
  sight: Tenths;
  missesTurnsPercent: number;
  /** On average, from one lapse of attention to the next. */
  lapsesEvery: Ticks;
  /** The length of line that it likes to save, and the length where a line can be put to work. */
  savesAt: number;
  savesRingsAt: number;
  /** The most blocks that it will set out to ring at once. */
  ringsUpTo: number;
  /** On a slow screen: how long its commands take to land. */
  delayTicks?: Ticks;
}

export const SKILLS = {
  novice: {
    lagTicks: seconds(0.3),
    sight: 80,
    missesTurnsPercent: 8,
    lapsesEvery: seconds(5),
    savesAt: 8,
    savesRingsAt: 16,
    ringsUpTo: 1,
  },
  regular: {
    lagTicks: seconds(0.23),
    sight: 100,
    missesTurnsPercent: 4,
    lapsesEvery: seconds(8),
    savesAt: 12,
    savesRingsAt: 24,
    ringsUpTo: 2,
  },
  expert: {
    lagTicks: seconds(0.2),
    sight: 140,
    missesTurnsPercent: 1,
    lapsesEvery: seconds(20),
    savesAt: 18,
    savesRingsAt: 36,
    ringsUpTo: 4,
  },
} satisfies Record<string, Skill>;

export type SkillName = keyof typeof SKILLS;

export const LAPSE_TICKS = seconds(0.4);
