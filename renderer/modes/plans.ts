/** From a maze to a night: the mechanics that its tiles and its theme call for. */
import { isDarkTheme } from '../art/themes';
import { generateMaze } from '../maze/generator/generate';
import { hasAny } from '../maze/landmarks';
import { TILE, type Maze } from '../maze/maze';
import { scramble } from '../maze/random';
import { CAPTIVES } from '../mechanics/captives/captives';
import { DARKNESS } from '../mechanics/darkness/darkness';
import { ELDER } from '../mechanics/elder/elder';
import { GATE } from '../mechanics/gate/gate';
import { GLOOM } from '../mechanics/gloom/gloom';
import { GREED } from '../mechanics/greed/greed';
import { canReignIn, KING } from '../mechanics/king/king';
import { LATENESS } from '../mechanics/lateness/lateness';
import { MERCY } from '../mechanics/mercy/mercy';
import { NEAR_MISSES } from '../mechanics/near-misses/near-misses';
import { PROWL } from '../mechanics/prowl/prowl';
import { MECHANICS } from '../mechanics/registry';
import { RINGS } from '../mechanics/rings/rings';
import { longestRingCalledFor, SHRINES } from '../mechanics/shrines/shrines';
import { SPARE_LIVES } from '../mechanics/spare-lives/spare-lives';
import { SPARE_PUMPKINS } from '../mechanics/spare-pumpkins/spare-pumpkins';
import { MOST_SPARED, SPARE_WISPS } from '../mechanics/spare-wisps/spare-wisps';
import { SWEETS } from '../mechanics/sweets/sweets';
import { TOGETHER } from '../mechanics/together/together';
import { WISP_DASH } from '../mechanics/wisp-dash/wisp-dash';
import { WISPS } from '../mechanics/wisps/wisps';
import type { Course } from '../rules/engine';
import { withMechanics, withTuning, type AnyMechanic, type NightsPlan } from '../rules/mechanic';
import type { Listing, Setting } from '../rules/moments';
import type { Difficulty } from '../rules/tuning';
import { seconds, STEPS_PER_TILE } from '../rules/units';
import { plainSetting } from './pace';

/** Of the sweets: what opens a gate, and of that, when the maze is laid again for another hero. */
const GATE_PERCENT = 70;
const SERVING_PERCENT = 85;

/** Shorter waits, and a fifth bite. */
export const BRISK = {
  bitePoints: [200, 400, 800, 1600, 3200],
  biteFreezeTicks: seconds(0.25),
  readyTicks: seconds(0.8),
};

/** Each as usual, with those that it needs. */
export function listing(...mechanics: AnyMechanic[]): Listing {
  const needed = mechanics.flatMap(({ needs = [] }) =>
    MECHANICS.filter((it) => needs.includes(it)),
  );
  return Object.assign(
    {},
    needed.length > 0 && listing(...needed),
    ...mechanics.map((it) => it.listed()),
  );
}

export function calledForBy(maze: Maze): AnyMechanic[] {
  return MECHANICS.filter(({ tiles }) => tiles && hasAny(maze, tiles));
}

/** A maze whose tiles call for no mechanic is the plain game, whatever its theme. */
export function isDark(maze: Maze): boolean {
  return isDarkTheme(maze) && calledForBy(maze).length > 0;
}

export function kindnessesOn(difficulty: Difficulty): Listing {
  return listing(PROWL, NEAR_MISSES, ...(difficulty === 'nightmare' ? [] : [MERCY]));
}

/** The objectives that a tile calls for, in place of eating sweets. A valid maze has one at the most. */
const TASKS: readonly AnyMechanic[] = [SHRINES, CAPTIVES, ELDER, GLOOM];

/** Beyond the longest ring that a task calls for, so that its wisps need not all be tracked down. */
const WISPS_TO_SPARE = 14;
/** A night that cannot run out of what it needs cannot run out of points either, so it has to end. */
export const OVERTIME_TICKS = seconds(270);

/** With enough of whatever it takes, for as long as it takes. */
function taskListing(task: AnyMechanic, maze: Maze): Listing {
  const least = Math.min(MOST_SPARED, longestRingCalledFor(maze) + WISPS_TO_SPARE);
  return {
    ...listing(task),
    ...(task === SHRINES && least > SPARE_WISPS.usual.least && SPARE_WISPS.listed({ least })),
    ...(task === CAPTIVES && SPARE_PUMPKINS.listed({ most: 1000, everyTicks: seconds(12) })),
  };
}

/** Where there is a king, he is the only way out. One who could not be beaten is only a statue. */
function objectiveIn(maze: Maze): Listing {
  if (canReignIn(maze)) return listing(KING);
  const task = TASKS.find(({ tiles = [] }) => hasAny(maze, tiles));
  if (task) return taskListing(task, maze);
  const hasGate = hasAny(maze, [TILE.gate]);
  return {
    ...(hasGate && GATE.listed()),
    ...SWEETS.listed({ percent: hasGate ? GATE_PERCENT : 100, servingPercent: SERVING_PERCENT }),
  };
}

/** At that pace. With any tile that calls for a mechanic come all of Arcade's rules. */
export function planIn(
  maze: Maze,
  difficulty: Difficulty,
  pace: Setting,
  objective: Listing = objectiveIn(maze),
): NightsPlan {
  const called = calledForBy(maze);
  if (called.length === 0)
    return { maze, tuning: pace.tuning, mechanics: { ...pace.mechanics, ...SWEETS.listed() } };
  const ofPlaces = called.filter((it) => it !== KING && it !== GATE && !TASKS.includes(it));
  const plan = {
    maze,
    tuning: withTuning(pace, BRISK).tuning,
    mechanics: {
      ...listing(SPARE_LIVES, TOGETHER, ...ofPlaces, ...(isDark(maze) ? [DARKNESS] : [])),
      ...kindnessesOn(difficulty),
      ...objective,
      ...pace.mechanics,
    },
  };
  // Whatever needs rings brings them, in any mode.
  return RINGS.tuningIn(plan)
    ? withRings({
        ...plan,
        mechanics: { ...LATENESS.listed({ lateTicks: OVERTIME_TICKS }), ...plan.mechanics },
      })
    : plan;
}

/**
 * Beside rings, a line lies a wisp to a tile, so that a player can count. It also grows far longer, so
 * it pours faster and frightens less for each wisp, and a thief has more to let go of.
 */
const RINGED_WISPS = {
  spacing: STEPS_PER_TILE,
  frightPerWisp: seconds(0.1),
  pourTicks: 3,
  surgeFrom: 20,
  slipTicks: seconds(0.3),
  slipsToBed: true,
};

/** Where there are wisps. What the plan lists already keeps its tuning. */
export function withRings(plan: NightsPlan): NightsPlan {
  if (!WISPS.tuningIn(plan)) return plan;
  const spaced = WISPS.tuned(plan, () => RINGED_WISPS);
  // The king grows his own pumpkins.
  const added = [RINGS, WISP_DASH, GREED, ...(KING.tuningIn(plan) ? [] : [SPARE_PUMPKINS])];
  return withMechanics(
    spaced,
    Object.assign({}, ...added.map((it) => it.listed()), spaced.mechanics),
  );
}

/** One night in each maze. */
export function courseOf(
  mazes: readonly Maze[],
  difficulty: Difficulty,
  hasHunter?: boolean,
): Course<NightsPlan> {
  return {
    lastNight: mazes.length,
    plan: (night) =>
      planIn(mazes[night - 1]!, difficulty, plainSetting(night, difficulty, hasHunter)),
  };
}

const GENERATED_WIDTHS = [33, 35, 31, 37];

/** A new maze every night, for ever. */
export function generatedCourse(seed: number, difficulty: Difficulty): Course<NightsPlan> {
  const mazeOn = (night: number): Maze =>
    generateMaze({
      seed: scramble(scramble(seed) + night),
      width: GENERATED_WIDTHS[night % GENERATED_WIDTHS.length],
    });
  return {
    lastNight: Infinity,
    plan: (night) => planIn(mazeOn(night), difficulty, plainSetting(night, difficulty)),
  };
}
