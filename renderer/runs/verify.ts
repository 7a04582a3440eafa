import { FileError } from '../formats/file-error';
import type { AnyGame } from '../rules/modes';
import { RULES_VERSION } from '../rules/version';
import type { Engine } from './engine';
import { Playhead } from './playhead';
import { commandsAt, type Recording } from './recording';

/** Why playing it again could prove nothing, if that is so. */
export function doubtAbout({ rulesVersion, states }: Recording): FileError | null {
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
  const { setup, plans, states } = recording;
  const doubt = doubtAbout(recording);
  if (doubt) throw doubt;
  const game = engine.start(setup);
  let tick = 0;
  for (const state of states) {
    while (tick < state.tick) engine.advance(game, commandsAt(recording, tick++));
    const plan = plans[state.night - setup.firstNight] ?? null;
    if (!isSame(engine.save(game), state) || !isSame(engine.planOf(game), plan)) {
      throw new FileError('problem.replayDiffers', { tick });
    }
  }
  return game;
}

/** For plain data, whatever the order of its keys. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** For a replay that today's rules cannot vouch for: whether they can at least pick up its states. */
export function checkPlayable(engine: Engine, recording: Recording): void {
  try {
    for (const { tick } of recording.states) new Playhead(engine, recording, tick).step();
  } catch {
    throw new FileError('problem.replayAltered');
  }
}
