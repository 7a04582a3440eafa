import { SWEETS } from '../mechanics/sweets/sweets';
import { countSaved } from '../mechanics/wisps/lines';
import { WISPS } from '../mechanics/wisps/wisps';
import type { Nights } from '../rules/nights';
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
      const wisps = WISPS.in(game);
      return {
        night,
        score: game.score - score,
        par: parOf(night, game.players) * (SWEETS.in(game)?.state.servings ?? 1),
        saved: wisps ? countSaved(wisps) : 0,
        wisps: wisps?.state.wisps.length ?? 0,
        biggestSave,
        livesLost,
        ticks: game.clock - clock,
      };
    },
  };
}
