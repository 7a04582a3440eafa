import type { JSX } from 'preact';
import { BELLS, twistsSoFar } from '../../../mechanics/bells/bells';
import { TWIST_FIGURES } from '../../../mechanics/bells/presentation/twists';
import { isFrenzy, MIDNIGHT, ticksToMidnight } from '../../../mechanics/midnight/midnight';
import { TEMPO } from '../../../mechanics/tempo/tempo';
import type { LiveGame } from '../../../play/live-game';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { useApp } from '../../../ui/app-context';
import { clockTime } from '../../../ui/hud/clock-time';
import type { HudProps } from '../../../ui/hud/hud-props';
import { Scores } from '../../../ui/hud/scores';
import { Figure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { Lead } from './lead';

export function Hud({ live, children }: HudProps): JSX.Element {
  return (
    <header class="hud hour">
      <Scores live={live} best={null}>
        <Lead live={live} />
      </Scores>
      <Clock live={live} />
      <div class="tallies">
        <Tempo live={live} />
        {children}
      </div>
    </header>
  );
}

/** The time left, and a fuse with each bell's twist where it will ring. */
function Clock({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const left = useGameValue(
    live,
    (game) => Math.ceil(ticksToMidnight(game) / TICKS_PER_SECOND) * TICKS_PER_SECOND,
  );
  const { game } = live;
  const [hour, bells] = [MIDNIGHT.of(game).tuning, BELLS.of(game).tuning];
  const shareOf = (ticks: number): number => ticks / hour.hourTicks;
  return (
    <div class={`clock ${isFrenzy(game) ? 'frenzy' : ''}`}>
      <b role="timer" aria-label={t('witching.timeLeft', { time: clockTime(left) })}>
        {clockTime(left)}
      </b>
      <span
        class="fuse"
        style={{ '--burnt': 1 - shareOf(left), '--frenzy': shareOf(hour.frenzyTicks) }}
      >
        {bells.twists.map((twist, i) => (
          <span
            class={i < twistsSoFar(game).length ? 'rung' : ''}
            style={{ '--at': shareOf((i + 1) * bells.everyTicks) }}
          >
            <Figure layers={TWIST_FIGURES[twist]} />
          </span>
        ))}
      </span>
    </div>
  );
}

/** Each step is a bar, and the next fills as the momentum builds. */
function Tempo({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const tempo = useGameValue(live, (game) => TEMPO.of(game).state.tempo);
  const momentum = useGameValue(live, (game) => TEMPO.of(game).state.momentum);
  const { topTempo, momentumPerTempo } = TEMPO.of(live.game).tuning;
  return (
    <span class="tally tempo" role="img" aria-label={`${t('witching.tempo')} ${tempo}`}>
      <small>{t('witching.tempo')}</small>
      <span class="steps">
        {Array.from({ length: topTempo }, (_, step) => (
          <i
            class={step < tempo ? 'reached' : ''}
            style={{ '--step': step / topTempo, '--full': 1 + momentum / momentumPerTempo - step }}
          />
        ))}
      </span>
      <b>×{tempo}</b>
    </span>
  );
}
