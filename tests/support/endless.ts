import { strFromU8 } from 'fflate';
import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { HAND } from '../../renderer/mechanics/cards/cards';
import { MECHANICS } from '../../renderer/mechanics/registry';
import { ENDLESS } from '../../renderer/modes/endless/mode';
import { startNights } from '../../renderer/rules/nights';
import { isOver } from '../../renderer/rules/world';
import { newRecording, Recorder } from '../../renderer/runs/recording';
import { formatReplay } from '../../renderer/runs/replay-file';
import { courseFor } from '../../renderer/runs/setup';
import { setupOf } from './recordings';

/** A real run begins with no card. This one has the hand as if from a night before its first. */
export function startWithHand(course, opening, hand) {
  const atDusk = (world, lastNight) => HAND.state.atDusk(world, lastNight ?? { hand: [...hand] });
  const dealt = { ...HAND, state: { ...HAND.state, atDusk } };
  const catalogue = MECHANICS.map((it) => (it === HAND ? dealt : it));
  return Object.assign(startNights(catalogue, course, opening), { catalogue: MECHANICS });
}

/** The bot's run from any hand, until `isDone`: by default, until its first cards are offered. */
export function recordRun({ hand = [], ...changes } = {}, isDone = ENDLESS.awaitsChoice) {
  const setup = setupOf({ mode: 'endless', ...changes });
  const game = startWithHand(courseFor(setup), setup, hand);
  const recorder = new Recorder(newRecording(game, { setup, looks: FIRST_LOOKS }));
  const bots = game.heroes.map(({ seat }) => ENDLESS.createBot(seat));
  while (!isDone(game) && !isOver(game))
    recorder.advance(
      game,
      bots.map((bot) => bot(game)),
    );
  return { game, recorder, recording: recorder.upTo(game) };
}

/** The same, as a game that has been put down. */
export function savedRun(...run) {
  return { id: 'saved-run', save: strFromU8(formatReplay(recordRun(...run).recording)) };
}
