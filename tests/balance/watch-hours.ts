/** Plays a Witching Hour by a pilot and notes what happened. Loaded bundled, for speed. */
import { HABITS, savingAt } from '../../renderer/bot/habits';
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

/** `course` is a number, or `daily` for the day that is the seed unless one is given. */
export function watchHour({ course, seed, day = seed, pilot = 'regular', habit, savesAt }) {
  const where = course === 'daily' ? { mode: 'daily' } : { mode: 'witching', firstNight: course };
  const [game, mode] = [startGame(setupOf({ ...where, seed: day })), MODES[where.mode]];
  const { likings, wrap = (it) => it } = HABITS[habit] ?? {};
  const skill = { ...SKILLS[pilot], ...likings, ...(savesAt && savingAt(savesAt)) };
  const steer = wrap(createHuman(skill, seed, 0), 0, mode);
  const { notes, see } = keepNotes();
  let [largest, paid] = [0, 0];
  while (!isOver(game)) {
    mode.engine.advance(game, [steer(game)]);
    see(game);
    // A save is its wisps and the chain that it pays.
    for (const { type, points } of game.events) {
      if (type === 'chain-paid') paid = points;
      if (type === 'ring-closed') largest = Math.max(largest, points);
      if (type === 'save-ended') [largest, paid] = [Math.max(largest, paid + points), 0];
    }
  }
  const { score, clock } = game;
  const { splits } = MIDNIGHT.of(game).state;
  const [firstMinute, lastMinute] = [splits[59], score - splits[239]];
  const regrowths = countRegrowths(REGROWING.of(game));
  return { ...notes, clock, score, firstMinute, lastMinute, regrowths, largest };
}
