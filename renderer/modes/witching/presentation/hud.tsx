import type { JSX } from 'preact';
import { BELLS, twistsSoFar } from '../../../mechanics/bells/bells';
import { TWIST_FIGURES } from '../../../mechanics/bells/presentation/twists';
import { isFrenzy, MIDNIGHT, ticksToMidnight } from '../../../mechanics/midnight/midnight';
import { MoonTally } from '../../../mechanics/moonlight/presentation';
import { TempoGauge } from '../../../mechanics/tempo/presentation/gauge';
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
        <MoonTally live={live} />
        <TempoGauge live={live} />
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
