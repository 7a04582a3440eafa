import { createBot } from '../../renderer/bot/bot';
import { FIRST_GENERATED_NIGHT } from '../../renderer/modes/classic/mazes';
import { formatReplay } from '../../renderer/runs/replay-file';
import { record, setupOf } from '../support/recordings';

/** The bot playing so many endless nights, each in a new maze, with lives to spare. */
export function replayOfNights(count) {
  const carried = { lives: 90, scores: [0, 0, 0, 0] };
  const [firstNight, lastNight] = [FIRST_GENERATED_NIGHT, FIRST_GENERATED_NIGHT + count - 1];
  const bot = createBot(0);
  const setup = setupOf({ mode: 'classic', difficulty: 'gentle', firstNight, lastNight, carried });
  return formatReplay(record(setup, Infinity, (game) => [bot(game)]).recording);
}
