/** Plays single nights by a pilot and notes what happened. Loaded bundled, for speed. */
import { savingAt } from '../../renderer/bot/habits';
import { SKILLS } from '../../renderer/bot/human/skills';
import { PILOTS } from '../../renderer/bot/pilots';
import { SWEETS, sweetsNeeded, sweetsStillNeeded } from '../../renderer/mechanics/sweets/sweets';
import { MODES } from '../../renderer/modes/registry';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';
import { keepNotes } from './notes';
import { withStrolls } from './opening';

const LONGEST_NIGHT = seconds(600);

/** `savesAt` stands in for the pilot's own liking. Times leave out the strolls, and but for `ticks` the freezes. */
export function watchNight({
  mode,
  night,
  seed,
  difficulty = 'normal',
  pilot = 'regular',
  savesAt,
  habit,
  delayTicks,
  players = 1,
}) {
  const roles = [0, 1, 2, 3].map((seat) => (seat < players ? 'hero' : null));
  const game = startGame(
    setupOf({ mode, seed, difficulty, roles, firstNight: night, lastNight: night }),
  );
  const steerFor = (seat) =>
    savesAt
      ? MODES[mode].createHuman({ ...SKILLS[pilot], ...savingAt(savesAt) }, seed, seat)
      : PILOTS[pilot]({ mode: MODES[mode], seed, seat, habit, delayTicks });
  const pilots = game.heroes.map(({ seat }) => withStrolls(steerFor(seat), seed, seat));
  const { notes, see } = keepNotes();
  let [lastTenth, strolled] = [0, 0];
  while (!isOver(game) && game.tick < LONGEST_NIGHT) {
    const { clock } = game;
    const isStrolling = pilots.every((it) => it.isStrolling(game));
    MODES[mode].engine.advance(
      game,
      pilots.map((steer) => steer(game)),
    );
    see(game, isStrolling);
    if (game.clock === clock) continue;
    strolled += Number(isStrolling);
    const sweets = SWEETS.in(game);
    const left = sweets ? sweetsStillNeeded(sweets) : 0;
    lastTenth += Number(left > 0 && left * 10 <= sweetsNeeded(sweets));
  }
  const { phase, tick, clock, score } = game;
  return {
    ...notes,
    lastTenth,
    isCleared: phase === 'won',
    isOver: isOver(game),
    ticks: tick - strolled,
    clock: clock - strolled,
    score,
  };
}
