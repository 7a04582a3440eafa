/** Plays a Witching Hour by a pilot and notes what happened. Loaded bundled, for speed. */
import { createHuman } from '../../renderer/bot/human/human';
import { SKILLS } from '../../renderer/bot/human/skills';
import { MIDNIGHT } from '../../renderer/mechanics/midnight/midnight';
import { countRegrowths, REGROWING } from '../../renderer/mechanics/quarters/quarters';
import { MODES } from '../../renderer/modes/registry';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';
import { keepNotes } from './notes';

export { checkRegrowths } from '../support/regrowths';

/** `course` is a number, or `daily` for the day that is the seed. */
export function watchHour({ course, seed, difficulty = 'normal', pilot = 'regular', savesAt }) {
  const where = course === 'daily' ? { mode: 'daily' } : { mode: 'witching', firstNight: course };
  const game = startGame(setupOf({ ...where, seed, difficulty }));
  const steer = createHuman({ ...SKILLS[pilot], ...(savesAt && { savesAt }) }, seed, 0);
  const { notes, see } = keepNotes();
  while (!isOver(game)) {
    MODES[where.mode].engine.advance(game, [steer(game)]);
    see(game);
  }
  const { score, clock } = game;
  const { splits } = MIDNIGHT.of(game).state;
  const [firstMinute, lastMinute] = [splits[59], score - splits[239]];
  const regrowths = countRegrowths(REGROWING.of(game));
  return { ...notes, clock, score, firstMinute, lastMinute, regrowths };
}
