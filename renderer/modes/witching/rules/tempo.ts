/** Saved wisps speed everyone up and multiply the big prizes. Being caught undoes some of that. */
import { percentOf } from '../../../rules/units';
import { twistsSoFar } from './clock';
import type { Hour } from './state';

/** As a percentage of an actor's own speed. */
export function paceOfTempo({ tempo, plan }: Hour): number {
  return 100 + (tempo - 1) * plan.hour.percentPerTempo;
}

/** At the end of a tick. */
export function keepTempo(game: Hour): void {
  const { momentumPerTempo, topTempo, percentLostIfCaught } = game.plan.hour;
  for (const event of game.events) {
    if (event.type === 'wisp-saved')
      game.momentum = Math.min((topTempo - 1) * momentumPerTempo, game.momentum + event.nth);
    if (event.type === 'hero-caught')
      game.momentum -= percentOf(game.momentum, percentLostIfCaught);
  }
  const tempo = 1 + Math.floor(game.momentum / momentumPerTempo);
  if (tempo === game.tempo || game.pours.length > 0) return;
  game.events.push({ type: tempo > game.tempo ? 'tempo-rose' : 'tempo-fell', tempo });
  game.tempo = tempo;
  retune(game);
}

/** The plan's tuning as it stands now: prizes go by the tempo, and darkness waits for its bell. */
export function retune(game: Hour): void {
  const { tempo, plan } = game;
  const { wisps, bitePoints, darkness } = plan.tuning;
  game.tuning = {
    ...plan.tuning,
    wisps: { ...wisps!, savePoints: tempo * wisps!.savePoints },
    bitePoints: bitePoints.map((points) => tempo * points),
    darkness: twistsSoFar(game).includes('darkness') ? darkness : null,
  };
}
