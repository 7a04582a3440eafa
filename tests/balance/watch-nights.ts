/** Plays single nights by a pilot and notes what happened. Loaded bundled, for speed. */
import { createHuman } from '../../renderer/bot/human/human';
import { SKILLS } from '../../renderer/bot/human/skills';
import { advanceNights } from '../../renderer/rules/nights/game';
import { sweetsNeeded, sweetsStillNeeded } from '../../renderer/rules/nights/gate';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';
import { keepNotes } from './notes';

const LONGEST_NIGHT = seconds(600);

/** `savesAt` stands in for the pilot's own liking. Times are in ticks of play. */
export function watchNight({
  mode,
  night,
  seed,
  difficulty = 'normal',
  pilot = 'regular',
  savesAt,
  players = 1,
}) {
  const roles = [0, 1, 2, 3].map((seat) => (seat < players ? 'hero' : null));
  const game = startGame(
    setupOf({ mode, seed, difficulty, roles, firstNight: night, lastNight: night }),
  );
  const skill = { ...SKILLS[pilot], ...(savesAt && { savesAt }) };
  const pilots = game.heroes.map(({ seat }) => createHuman(skill, seed, seat));
  const { notes, see } = keepNotes();
  let lastTenth = 0;
  while (!isOver(game) && game.tick < LONGEST_NIGHT) {
    const { clock } = game;
    advanceNights(
      game,
      pilots.map((steer) => steer(game)),
    );
    see(game);
    if (game.clock === clock) continue;
    const left = sweetsStillNeeded(game);
    lastTenth += Number(!game.king && left > 0 && left * 10 <= sweetsNeeded(game));
  }
  const { phase, clock, score, wisps } = game;
  const hasSavedAll = wisps.every(({ state }) => state === 'saved');
  return {
    ...notes,
    lastTenth,
    isCleared: phase === 'won',
    isOver: isOver(game),
    clock,
    score,
    hasSavedAll,
  };
}
