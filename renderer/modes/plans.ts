/** From a maze to a night: the mechanics that its tiles and its theme call for. */
import { isDarkTheme } from '../art/themes';
import { generateMaze } from '../maze/generator/generate';
import { hasAny } from '../maze/landmarks';
import { TILE, type Maze } from '../maze/maze';
import { scramble } from '../maze/random';
import { DARKNESS } from '../mechanics/darkness/darkness';
import { GATE } from '../mechanics/gate/gate';
import { canReignIn, KING } from '../mechanics/king/king';
import { MERCY } from '../mechanics/mercy/mercy';
import { NEAR_MISSES } from '../mechanics/near-misses/near-misses';
import { PROWL } from '../mechanics/prowl/prowl';
import { MECHANICS } from '../mechanics/registry';
import { RINGS } from '../mechanics/rings/rings';
import { SPARE_LIVES } from '../mechanics/spare-lives/spare-lives';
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

/** Where there is a king, he is the only way out. One who could not be beaten is only a statue. */
function objectiveIn(maze: Maze): Listing {
  if (canReignIn(maze)) return listing(KING);
  const hasGate = hasAny(maze, [TILE.gate]);
  return {
    ...(hasGate && GATE.listed()),
    ...SWEETS.listed({ percent: hasGate ? GATE_PERCENT : 100, servingPercent: SERVING_PERCENT }),
  };
}

/** At that pace. With any tile that calls for a mechanic come all of Arcade's rules. */
export function planIn(maze: Maze, difficulty: Difficulty, pace: Setting): NightsPlan {
  const called = calledForBy(maze);
  if (called.length === 0)
    return { maze, tuning: pace.tuning, mechanics: { ...pace.mechanics, ...SWEETS.listed() } };
  const ofPlaces = called.filter((it) => it !== KING && it !== GATE);
  return {
    maze,
    tuning: withTuning(pace, BRISK).tuning,
    mechanics: {
      ...listing(SPARE_LIVES, TOGETHER, ...ofPlaces, ...(isDark(maze) ? [DARKNESS] : [])),
      ...kindnessesOn(difficulty),
      ...objectiveIn(maze),
      ...pace.mechanics,
    },
  };
}

/** Where there are wisps. Their line then lies a wisp to a tile, so that a player can count. */
export function withRings(plan: NightsPlan): NightsPlan {
  if (!WISPS.tuningIn(plan)) return plan;
  const spaced = WISPS.tuned(plan, () => ({ spacing: STEPS_PER_TILE }));
  return withMechanics(spaced, { ...RINGS.listed(), ...WISP_DASH.listed() });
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
