/** Plays single nights by a pilot and notes what happened. Loaded bundled, for speed. */
import { HABITS, savingAt } from '../../renderer/bot/habits';
import { SKILLS } from '../../renderer/bot/human/skills';
import { SWEETS, sweetsNeeded, sweetsStillNeeded } from '../../renderer/mechanics/sweets/sweets';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { MODES } from '../../renderer/modes/registry';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';
import { keepNotes } from './notes';
import { withStrolls } from './opening';

const LONGEST_NIGHT = seconds(600);

/** `savesAt` stands in for the pilot's own liking. Times are in ticks of play, less the strolls. */
export function watchNight({
  mode,
  night,
  seed,
  difficulty = 'normal',
  pilot = 'regular',
  savesAt,
  habit,
  players = 1,
}) {
  const roles = [0, 1, 2, 3].map((seat) => (seat < players ? 'hero' : null));
  const game = startGame(
    setupOf({ mode, seed, difficulty, roles, firstNight: night, lastNight: night }),
  );
  const skill = { ...SKILLS[pilot], ...HABITS[habit]?.likings, ...(savesAt && savingAt(savesAt)) };
  const pilots = game.heroes.map(({ seat }) =>
    withStrolls(MODES[mode].createHuman(skill, seed, seat), seed, seat),
  );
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
  const { phase, clock, score } = game;
  const wisps = WISPS.in(game)?.state.wisps ?? [];
  const hasSavedAll = wisps.every(({ state }) => state === 'saved');
  return {
    ...notes,
    lastTenth,
    isCleared: phase === 'won',
    isOver: isOver(game),
    clock: clock - strolled,
    score,
    hasSavedAll,
  };
}
