import { dequal } from 'dequal/lite';
import type { Problem } from '../maze/problem';
import { MODES } from '../modes/registry';
import type { Course } from '../rules/engine';
import type { Ticks } from '../rules/units';
import type { World } from '../rules/world';
import { commandsAt, engineOf, recordedCourse, type Recording } from './recording';
import { courseFor, isOffered, sequelOf, type Sequel } from './setup';

/** A long check stops this often, so that a screen can stay alive while it runs. */
const TICKS_PER_SLICE = 20;
/**
 * Once a game has strayed it is played on only to tell its real score, and for no more work than
 * this: over twenty minutes of a usual maze, and under three of a thousand ghosts.
 */
const WORK_AFTER_STRAYING = 10_000_000;

export interface Verdict {
  /** As the commands leave it, whatever the replay claims. One that strays may be left early. */
  game: World;
  /** Whether they reach every stored state, with the replay's own mazes and tuning. */
  isExact: boolean;
  /** Why its score cannot be vouched for. `null` if it can. */
  doubt: Problem | null;
}

/** Whether a game begun today would have the same mazes and rules. Nothing is played to tell. */
export function hasTodaysPlans(recording: Recording): boolean {
  const { setup, plans, states } = recording;
  if (!isOffered(setup)) return false;
  const course = courseFor(setup);
  // A game whose nights depend on its choices remembers those to the end.
  const last = engineOf(recording).restore(recordedCourse(recording), states.at(-1)!);
  return plans.every((plan, index) => dequal(plan, course.plan(setup.firstNight + index, last)));
}

export function verify(recording: Recording): Verdict {
  const slices = verifyInSlices(recording);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

export function* verifyInSlices(recording: Recording): Generator<void, Verdict> {
  const { setup } = recording;
  const recorded = recordedCourse(recording);
  const todays = isOffered(setup) ? courseFor(setup) : undefined;
  // Which night comes next may depend on how the last one went, so that is asked as it ends.
  const isTodays = new Map<number, boolean>();
  const { game, straysBy } = yield* playAgain(recording, {
    ...recorded,
    plan(night, before) {
      const plan = recorded.plan(night);
      // After one that differs the verdict is in, and planning may mean generating a maze.
      const isSoFar = isTodays.get(night - 1) !== false;
      if (before) isTodays.set(night, isSoFar && dequal(plan, todays?.plan(night, before)));
      return plan;
    },
  });
  const doubt = yield* doubtAbout(recording, straysBy, isTodays);
  return { game, isExact: straysBy === null, doubt };
}

/** `straysBy` is the tick of the first stored state that the commands do not reach. */
function* playAgain(
  recording: Recording,
  course: Course,
): Generator<void, { game: World; straysBy: Ticks | null }> {
  const { setup, states } = recording;
  const [engine, first] = [engineOf(recording), states[0]!];
  const game = first.tick === 0 ? engine.start(course, setup) : engine.restore(course, first);
  let straysBy: Ticks | null = null;
  let { tick } = first;
  let workLeft = WORK_AFTER_STRAYING;
  for (const state of states) {
    while (tick < state.tick) {
      if (straysBy !== null && (workLeft -= workOfTick(game)) < 0) return { game, straysBy };
      engine.advance(game, commandsAt(recording, tick++));
      if (tick % TICKS_PER_SLICE === 0) yield;
    }
    if (straysBy === null && !dequal(engine.save(game), state)) straysBy = tick;
    yield;
  }
  return { game, straysBy };
}

/** Roughly, in moves of one ghost. What searches a maze costs by its size. */
function workOfTick({ ghosts, food }: World): number {
  return 100 + ghosts.length + food.length / 100;
}

function* doubtAbout(
  recording: Recording,
  straysBy: Ticks | null,
  isTodays: ReadonlyMap<number, boolean>,
): Generator<void, Problem | null> {
  const { setup, plans, spells, states } = recording;
  const { roles } = MODES[setup.mode].offer;
  const joinsFairly = spells.every(({ commands }) =>
    commands.every((command) => !command?.join || roles.includes(command.join)),
  );
  if (!isOffered(setup) || !joinsFairly) return { key: 'problem.replayImpossible' };
  if (straysBy !== null) return { key: 'problem.replayDiffers', values: { tick: straysBy } };
  if (states[0]!.tick > 0) return { key: 'problem.replayResumed' };

  const course = courseFor(setup);
  for (const [index, plan] of plans.entries()) {
    const night = setup.firstNight + index;
    if (!(isTodays.get(night) ?? dequal(plan, course.plan(night))))
      return { key: 'problem.otherPlans' };
    yield;
  }
  return setup.carried ? yield* doubtAboutCarried(recording) : null;
}

function* doubtAboutCarried({ setup, prelude }: Recording): Generator<void, Problem | null> {
  if (!prelude) return { key: 'problem.replayCarried' };
  const { game, doubt } = yield* verifyInSlices(prelude);
  const sequel = sequelOf(prelude.setup, game);
  const isEarned =
    sequel && Object.entries(sequel).every(([name, it]) => dequal(it, setup[name as keyof Sequel]));
  return doubt ?? (isEarned ? null : { key: 'problem.replayImpossible' });
}
