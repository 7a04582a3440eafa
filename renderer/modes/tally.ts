import type { Nights } from '../rules/nights/state';
import { countSaved } from '../rules/nights/wisps/wisps';
import type { Player } from '../rules/world';
import type { Tallier } from '../contract/medals';

/** It only watches, so medals are no part of the rules and can change without touching a replay. */
export function keepTally(
  start: Nights,
  parOf: (night: number, players: readonly Player[]) => number,
): Tallier<Nights> {
  const begin = ({ night, score, clock }: Nights) => ({
    night,
    score,
    clock,
    biggestSave: 0,
    livesLost: 0,
  });
  let began = begin(start);
  let { lives } = start;

  return {
    see(game) {
      if (game.night !== began.night) began = begin(game);
      const earned = game.events.filter(({ type }) => type === 'extra-life').length;
      began.livesLost += Math.max(0, lives + earned - game.lives);
      lives = game.lives;
      for (const event of game.events) {
        if (event.type === 'wisp-saved') began.biggestSave = Math.max(began.biggestSave, event.nth);
      }
      if (game.phase !== 'cleared' && game.phase !== 'won') return null;
      const { night, score, clock, biggestSave, livesLost } = began;
      return {
        night,
        score: game.score - score,
        par: parOf(night, game.players) * game.servings,
        saved: countSaved(game),
        wisps: game.wisps.length,
        biggestSave,
        livesLost,
        ticks: game.clock - clock,
      };
    },
  };
}
