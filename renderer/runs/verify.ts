import { FileError } from '../formats/file-error';
import type { AnyGame } from '../rules/modes';
import { RULES_VERSION } from '../rules/version';
import type { Engine } from './engine';
import { Playhead } from './playhead';
import { commandsAt, type Recording } from './recording';

/** A long check stops this often, so that a screen can stay alive while it runs. */
const TICKS_PER_SLICE = 500;

/** Why playing it again could prove nothing, if that is so. */
function doubtAbout({ rulesVersion, states }: Recording): FileError | null {
  if (rulesVersion !== RULES_VERSION) {
    return new FileError('problem.otherRules', { found: rulesVersion, current: RULES_VERSION });
  }
  return states[0]!.tick > 0 ? new FileError('problem.replayResumed') : null;
}

/**
 * Plays the commands again from the set-up alone, trusting none of the stored mazes, tuning or
 * states. Returns the game as it ends, or throws a `FileError` where the two first differ.
 */
export function verify(engine: Engine, recording: Recording): AnyGame {
  const doubt = doubtAbout(recording);
  if (doubt) throw doubt;
  const slices = playAgain(engine, recording);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

/** A slice at a time: verifies a replay, or if that cannot be done, tries each of its states. */
export function* checkBeforeWatching(
  engine: Engine,
  recording: Recording,
): Generator<void, unknown> {
  if (!doubtAbout(recording)) return yield* playAgain(engine, recording);
  for (const { tick } of recording.states) {
    try {
      new Playhead(engine, recording, tick).step();
    } catch {
      throw new FileError('problem.replayAltered');
    }
    yield;
  }
}

function* playAgain(engine: Engine, recording: Recording): Generator<void, AnyGame> {
  const { setup, plans, states } = recording;
  if (!isPossible(engine, recording)) throw new FileError('problem.replayImpossible');
  const game = engine.start(setup);
  let tick = 0;
  for (const state of states) {
    while (tick < state.tick) {
      engine.advance(game, commandsAt(recording, tick++));
      if (tick % TICKS_PER_SLICE === 0) yield;
    }
    const plan = plans[state.night - setup.firstNight] ?? null;
    if (!isSame(engine.save(game), state) || !isSame(engine.planOf(game), plan)) {
      throw new FileError('problem.replayDiffers', { tick });
    }
  }
  return game;
}

/** Whether the game's own menus could have begun it: a heavy hero in Arcade would be a cheat. */
function isPossible(engine: Engine, { setup, spells }: Recording): boolean {
  const { mode, roles, builds, maze, carried, firstNight, lastNight = firstNight } = setup;
  const hasGhosts =
    roles.includes('ghost') ||
    spells.some(({ commands }) => commands.some((c) => c?.join === 'ghost'));
  return (
    firstNight <= lastNight &&
    lastNight <= engine.lastNightOf(setup) &&
    (mode === 'rooftops' || builds.every((build) => build === 'plain')) &&
    (mode === 'versus' || !hasGhosts) &&
    (mode === 'endless' || !carried) &&
    (mode === 'arcade' || mode === 'rooftops' || !maze)
  );
}

/** For plain data, whatever the order of its keys. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}
