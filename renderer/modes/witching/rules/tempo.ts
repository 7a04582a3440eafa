/** Saved wisps speed everyone up and make a quarter worth more. Being caught undoes some of that. */
import type { Hour } from './state';

/** From 1. */
export function tempoOf({ momentum, plan: { hour } }: Hour): number {
  return 1 + Math.floor(momentum / hour.wispsPerTempo);
}

/** As a percentage of an actor's own speed. */
export function paceOfTempo(game: Hour): number {
  return 100 + (tempoOf(game) - 1) * game.plan.hour.percentPerTempo;
}

/** At the end of a tick. */
export function keepTempo(game: Hour): void {
  const { wispsPerTempo, topTempo, tempoLostIfCaught } = game.plan.hour;
  for (const event of game.events.slice()) {
    if (event.type !== 'wisp-saved' && event.type !== 'hero-caught') continue;
    const before = tempoOf(game);
    game.momentum =
      event.type === 'wisp-saved'
        ? Math.min((topTempo - 1) * wispsPerTempo, game.momentum + 1)
        : Math.max(0, game.momentum - tempoLostIfCaught * wispsPerTempo);
    const tempo = tempoOf(game);
    if (tempo !== before)
      game.events.push({ type: tempo > before ? 'tempo-rose' : 'tempo-fell', at: event.at, tempo });
  }
}
