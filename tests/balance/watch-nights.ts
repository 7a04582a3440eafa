/** Plays single nights by a pilot and notes what happened. Loaded bundled, for speed. */
import { createHuman } from '../../renderer/bot/human/human';
import { SKILLS } from '../../renderer/bot/human/skills';
import { frightTicksLeft } from '../../renderer/rules/fright';
import { advanceNights } from '../../renderer/rules/nights/game';
import { sweetsNeeded, sweetsStillNeeded } from '../../renderer/rules/nights/gate';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';

const LONGEST_NIGHT = seconds(600);
const IDLE_AFTER = seconds(0.5);
const ACTION =
  /^(sweet-eaten|pumpkin-eaten|bat-eaten|ghost-bitten|wisp-woke|wisp-regained|wisp-saved)$/;

/** `savesAt` stands in for the pilot's own liking. Times are in ticks of play. */
export function watchNight({
  mode,
  night,
  seed,
  difficulty = 'normal',
  pilot = 'regular',
  savesAt,
}) {
  const game = startGame(setupOf({ mode, seed, difficulty, firstNight: night, lastNight: night }));
  const steer = createHuman({ ...SKILLS[pilot], ...(savesAt && { savesAt }) }, seed, 0);
  const seen = { deaths: 0, bites: 0, thefts: 0, longestLine: 0, idle: 0, lastTenth: 0 };
  let actedAt = 0;
  while (!isOver(game) && game.tick < LONGEST_NIGHT) {
    const { clock } = game;
    advanceNights(game, [steer(game)]);
    for (const { type, length = 0 } of game.events) {
      if (ACTION.test(type)) actedAt = game.clock;
      seen.deaths += Number(type === 'hero-caught');
      seen.bites += Number(type === 'ghost-bitten');
      seen.thefts += Number(type === 'wisps-stolen');
      seen.longestLine = Math.max(seen.longestLine, length);
    }
    if (game.clock === clock) continue;
    const left = sweetsStillNeeded(game);
    if (frightTicksLeft(game) > 0) actedAt = game.clock;
    // A lull counts in full, once it has lasted long enough to be one.
    const lull = game.clock - actedAt;
    seen.idle += lull === IDLE_AFTER ? lull : Number(lull > IDLE_AFTER);
    seen.lastTenth += Number(!game.king && left > 0 && left * 10 <= sweetsNeeded(game));
  }
  const { phase, clock, score, wisps } = game;
  const hasSavedAll = wisps.every(({ state }) => state === 'saved');
  return { ...seen, isCleared: phase === 'won', isOver: isOver(game), clock, score, hasSavedAll };
}
