import type { Nights } from '../rules/nights/state';
import { countSaved } from '../rules/nights/wisps/wisps';
import type { Player } from '../rules/world';
import type { Tallier } from './medals';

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

  return {
    see(game) {
      if (game.night !== began.night) began = begin(game);
      for (const event of game.events) {
        if (event.type === 'hero-caught') began.livesLost++;
        if (event.type === 'wisp-saved') began.biggestSave = Math.max(began.biggestSave, event.nth);
      }
      if (game.phase !== 'cleared' && game.phase !== 'won') return null;
      const { night, score, clock, biggestSave, livesLost } = began;
      return {
        night,
        score: game.score - score,
        par: parOf(night, game.players),
        saved: countSaved(game),
        wisps: game.wisps.length,
        biggestSave,
        livesLost,
        ticks: game.clock - clock,
      };
    },
  };
}
