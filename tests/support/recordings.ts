import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { MODES } from '../../renderer/modes/registry';
import { isOver } from '../../renderer/rules/world';
import { ALL_MODES } from '../../renderer/runs/catalogue';
import { newRecording, Recorder } from '../../renderer/runs/recording';
import { startGame } from '../../renderer/runs/setup';

export function setupOf(changes) {
  const { mode = 'classic' } = changes;
  const { nights, builds } = MODES[mode].offer;
  return {
    mode,
    difficulty: 'normal',
    seed: 1,
    firstNight: nights[0],
    roles: ['hero', null, null, null],
    builds: Array(4).fill(builds[0]),
    ...changes,
  };
}

/** `commandsFor(game)` gives each tick's commands. */
export function record(setup, ticks, commandsFor) {
  const game = startGame(setup);
  const recorder = new Recorder(newRecording(game, { setup, looks: FIRST_LOOKS }));
  while (game.tick < ticks && !isOver(game)) recorder.advance(game, commandsFor(game));
  return { game, recorder, recording: recorder.upTo(game) };
}

export function recordBot(changes, ticks) {
  const setup = setupOf(changes);
  const bot = MODES[setup.mode].createBot(0);
  return record(setup, ticks, (game) => [bot(game)]);
}

/** Runs `play` with a mode changed, as an earlier or a later release might have it. */
export function withMode(name, changes, play) {
  const mode = MODES[name];
  const at = ALL_MODES.findIndex((it) => it.name === name);
  const listed = ALL_MODES[at];
  MODES[name] = { ...mode, ...changes };
  ALL_MODES[at] = { ...listed, ...changes };
  try {
    return play();
  } finally {
    MODES[name] = mode;
    ALL_MODES[at] = listed;
  }
}
