import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { isOver } from '../../renderer/rules/world';
import { NIGHTS_ENGINE } from '../../renderer/runs/nights-engine';
import { Recorder } from '../../renderer/runs/recording';

export function setupOf(changes) {
  const [roles, builds] = [['hero', null, null, null], Array(4).fill('plain')];
  return {
    mode: 'arcade',
    difficulty: 'normal',
    seed: 1,
    firstNight: 1,
    roles,
    builds,
    ...changes,
  };
}

/** `commandsFor(game)` gives each tick's commands. */
export function record(setup, ticks, commandsFor, engine = NIGHTS_ENGINE) {
  const game = engine.start(setup);
  const recorder = new Recorder(engine, game, setup, FIRST_LOOKS);
  while (game.tick < ticks && !isOver(game)) recorder.advance(game, commandsFor(game));
  return { game, recorder, recording: recorder.upTo(game) };
}
