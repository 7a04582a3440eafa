/** Plays single nights of Arcade for their medals. Loaded bundled, for speed. */
import { PILOTS } from '../../renderer/bot/pilots';
import { medalsOf, medalsOffered } from '../../renderer/contract/medals';
import { OCTOBER } from '../../renderer/modes/arcade/campaign';
import { ARCADE } from '../../renderer/modes/arcade/mode';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { Playhead } from '../../renderer/runs/playhead';
import { formatReplay, parseReplay } from '../../renderer/runs/replay-file';
import { startGame } from '../../renderer/runs/setup';
import { verify } from '../../renderer/runs/verify';
import { record, setupOf } from '../support/recordings';
import { withStrolls } from './opening';

export { FEATS } from '../../renderer/modes/arcade/feats';
export const NIGHT_IDS = OCTOBER.map(({ id }) => id);

const LONGEST_NIGHT = seconds(420);

const setupFor = ({ night, seed }) =>
  setupOf({ mode: 'arcade', seed, firstNight: night, lastNight: night });

const pilotFor = ({ pilot, habit, seed }) =>
  withStrolls(PILOTS[pilot]({ mode: ARCADE, seed, seat: 0, habit }), seed, 0);

/** `step` plays one tick. `null` unless the night is cleared. */
function tallyOf(game, step) {
  const tallier = ARCADE.keepTally(game);
  let tally = null;
  while (!isOver(game) && game.tick < LONGEST_NIGHT) {
    step();
    tally = tallier.see(game);
  }
  return tally;
}

/** On Normal. `figure` is what the night's feat measures, if it was cleared. */
export function playForMedals(terms) {
  const [game, steer] = [startGame(setupFor(terms)), pilotFor(terms)];
  const tally = tallyOf(game, () => ARCADE.engine.advance(game, [steer(game)]));
  return { medals: tally ? medalsOf(tally) : [], figure: tally?.feat.figure.values.count };
}

/** The same game, written to a file: what `verify` makes of that, and what it earns when played back. */
export function replayForMedals(terms) {
  const steer = pilotFor(terms);
  const { recording } = record(setupFor(terms), LONGEST_NIGHT, (game) => [steer(game)]);
  const replay = parseReplay(formatReplay(recording));
  const playhead = new Playhead(replay);
  const tally = tallyOf(playhead.game, () => playhead.step());
  return { doubt: verify(replay).doubt, medals: tally ? medalsOf(tally) : [] };
}

export const medalsOn = (night) => medalsOffered(OCTOBER[night - 1]);
