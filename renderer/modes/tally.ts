import { lightOf } from '../mechanics/rings/light';
import { RINGS } from '../mechanics/rings/rings';
import { SWEETS } from '../mechanics/sweets/sweets';
import { countSaved } from '../mechanics/wisps/lines';
import { WISPS } from '../mechanics/wisps/wisps';
import type { GameEvent } from '../rules/events';
import type { Nights } from '../rules/nights';
import type { Player } from '../rules/world';
import type { Attempt, NightCount, Tallier } from '../contract/medals';

interface Bests {
  biggestSave: number;
  rings: number;
  longestChain: number;
  /** In blocks lit at once. */
  greatestRing: number;
}

/** It only watches, so medals are no part of the rules and can change without touching a replay. */
export function keepTally(
  start: Nights,
  parOf: (night: number, players: readonly Player[]) => number,
  watchFeat?: (dusk: Nights) => (game: Nights) => Attempt,
): Tallier<Nights> {
  const begin = (dusk: Nights) => ({
    night: dusk.night,
    score: dusk.score,
    clock: dusk.clock,
    attemptIn: watchFeat?.(dusk),
    bests: { biggestSave: 0, rings: 0, longestChain: 0, greatestRing: 0 },
    livesLost: 0,
  });
  let began = begin(start);
  let { lives } = start;
  let feat = began.attemptIn?.(start);

  return {
    attempt: () => feat,
    see(game) {
      if (game.night !== began.night) began = begin(game);
      const earned = game.events.filter(({ type }) => type === 'extra-life').length;
      began.livesLost += Math.max(0, lives + earned - game.lives);
      lives = game.lives;
      for (const event of game.events) note(began.bests, event);
      feat = began.attemptIn?.(game);
      if (game.phase !== 'cleared' && game.phase !== 'won') return null;
      const { night, score, clock, bests, livesLost } = began;
      const wisps = WISPS.in(game);
      return {
        night,
        score: game.score - score,
        par: parOf(night, game.players) * (SWEETS.in(game)?.state.servings ?? 1),
        saved: wisps ? countSaved(wisps) : 0,
        wisps: wisps?.state.wisps.length ?? 0,
        feat,
        counts: [
          ...ringCounts(game, bests),
          { label: 'tally.biggestSave', count: bests.biggestSave },
        ],
        livesLost,
        ticks: game.clock - clock,
      };
    },
  };
}

function note(bests: Bests, event: GameEvent): void {
  if (event.type === 'wisp-saved') bests.biggestSave = Math.max(bests.biggestSave, event.nth);
  if (event.type !== 'ring-closed') return;
  bests.rings++;
  bests.longestChain = Math.max(bests.longestChain, event.links);
  bests.greatestRing = Math.max(bests.greatestRing, event.blocks.length);
}

function ringCounts(game: Nights, bests: Bests): NightCount[] {
  const rings = RINGS.in(game);
  const light = rings && lightOf(rings);
  if (!light || light.of.all.length === 0) return [];
  const lit = {
    label: 'tally.blocksLit',
    count: light.blocks.size,
    of: light.of.all.length,
  } as const;
  // A row of noughts would only scold.
  if (bests.rings === 0) return [lit];
  return [
    lit,
    { label: 'tally.rings', count: bests.rings },
    { label: 'tally.longestChain', count: bests.longestChain },
    { label: 'tally.greatestRing', count: bests.greatestRing },
  ];
}
