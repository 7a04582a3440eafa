/** A bar for each step: solid as far as it is safe, striped where it is at stake, and red for a moment where it was lost. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LiveGame } from '../../../play/live-game';
import { seconds } from '../../../rules/units';
import { useApp } from '../../../ui/app-context';
import { useMeasure } from '../../presentation/progress';
import { safeMomentum, TEMPO } from '../tempo';
import './gauge.css';

const LOSS_SHOWN_TICKS = seconds(2);

export function TempoGauge({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const tempo = useMeasure(live, TEMPO, ({ state }) => state.tempo);
  const momentum = useMeasure(live, TEMPO, ({ state }) => state.momentum);
  const safe = useMeasure(live, TEMPO, safeMomentum);
  const had = Math.max(momentum, useMomentumBeforeLoss(live));
  const { topTempo, momentumPerTempo } = TEMPO.of(live.game).tuning;
  const levelOf = (amount: number): number => 1 + amount / momentumPerTempo;
  const staked = Math.max(0, tempo - Math.floor(levelOf(safe)));
  const lost = Math.floor(levelOf(had)) - Math.floor(levelOf(momentum));
  return (
    <span
      class="tally tempo"
      role="img"
      aria-label={t(staked > 0 ? 'hud.tempo.staked' : 'hud.tempo', { tempo, staked })}
      style={{ '--safe': levelOf(safe), '--held': levelOf(momentum), '--had': levelOf(had) }}
    >
      <small class={lost > 0 ? 'lost' : ''}>
        <span>{t('witching.tempo')}</span>
        {lost > 0 && <span>−{lost}</span>}
      </small>
      <span class="steps">
        {Array.from({ length: topTempo }, (_, step) => (
          <i style={{ '--step': step, '--rise': step / topTempo }} />
        ))}
      </span>
      <b>×{tempo}</b>
    </span>
  );
}

/** 0 unless some has just been lost. A jump in time is no loss. */
function useMomentumBeforeLoss(live: LiveGame): number {
  const [before, setBefore] = useState(0);
  useLayoutEffect(() => {
    let last = { tick: live.game.tick, momentum: TEMPO.of(live.game).state.momentum };
    let lostAt = 0;
    return live.observe((game) => {
      const now = { tick: game.tick, momentum: TEMPO.of(game).state.momentum };
      const [isNext, { momentum }] = [now.tick === last.tick + 1, last];
      if (isNext && now.momentum < momentum) {
        lostAt = now.tick;
        setBefore((earlier) => Math.max(earlier, momentum));
      } else if (!isNext || now.tick - lostAt > LOSS_SHOWN_TICKS) setBefore(0);
      last = now;
    });
  }, [live]);
  return before;
}
