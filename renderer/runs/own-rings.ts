/** Whether a maze of a player's own is played with rings. Its plan is asked, so the two cannot disagree. */
import type { Maze } from '../maze/maze';
import { RINGS } from '../mechanics/rings/rings';
import type { RingTuning } from '../mechanics/rings/state';
import { MODES, type ModeName } from '../modes/registry';
import type { NightsPlan } from '../rules/mechanic';
import { modeForOwn } from './catalogue';

/** `undefined` if it has none. `mode` is one that takes a maze. */
export function ringTuningIn(maze: Maze, mode?: ModeName): RingTuning | undefined {
  const plan = planOfOwn(maze, mode);
  return plan && RINGS.tuningIn(plan);
}

/** For one player on Normal. `undefined` in a contest, and in a mode that takes no maze. */
export function planOfOwn(maze: Maze, mode: ModeName = modeForOwn([maze])): NightsPlan | undefined {
  const { courseFor, offer, contest } = MODES[mode];
  if (contest || !offer.takesMaze) return undefined;
  const course = courseFor({
    maze,
    difficulty: 'normal',
    seed: 0,
    roles: ['hero'],
    builds: [...offer.builds],
    firstNight: 1,
  });
  return course.plan(1) as NightsPlan;
}
