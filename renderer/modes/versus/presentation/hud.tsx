import type { JSX } from 'preact';
import { incomeOf } from '../../../mechanics/turf/claims';
import { TURF } from '../../../mechanics/turf/turf';
import { WINGS } from '../../../mechanics/tag/presentation';
import { isHelped, isNearFinish } from '../../../mechanics/tag/standings';
import { TAG } from '../../../mechanics/tag/tag';
import type { LiveGame } from '../../../play/live-game';
import { Session } from '../../../play/session';
import type { Seat } from '../../../rules/command';
import { useApp } from '../../../ui/app-context';
import type { HudProps } from '../../../ui/hud/hud-props';
import { useSeats } from '../../../ui/hud/scores';
import { Figure, HeroFigure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { colourOf, PlayerGhost } from './figures';

/** The race: a lane for each player, which fills on the way to the target. */
export function Hud({ live, children }: HudProps): JSX.Element {
  const { t } = useApp();
  const seats = useSeats(live);
  return (
    <header class="hud race">
      {seats.map((seat) => (
        <Lane key={seat} live={live} seat={seat} />
      ))}
      <span class="goal">{t('versus.goal', { target: TAG.of(live.game).tuning.target })}</span>
      {children}
    </header>
  );
}

function Lane({ live, seat }: { live: LiveGame; seat: Seat }): JSX.Element {
  const { t } = useApp();
  const score = useGameValue(live, ({ players }) => players[seat]!.score);
  const isHero = useGameValue(live, ({ heroes }) => heroes[0]!.seat === seat);
  const hasWings = useGameValue(live, (game) => isHelped(TAG.of(game), seat));
  const income = useGameValue(live, (game) => (TURF.in(game) ? incomeOf(TURF.of(game), seat) : 0));
  const isPilot = useGameValue(
    live,
    () => live instanceof Session && !!live.standIns.skillAt(seat),
  );
  const match = TAG.of(live.game);
  return (
    <span
      class={`lane ${isHero ? 'is-hero' : ''} ${isNearFinish(match, score) ? 'is-near' : ''}`}
      style={{ ...colourOf(seat), '--full': Math.min(1, score / match.tuning.target) }}
    >
      <span class="badge">{seat + 1}</span>
      {isHero ? (
        <HeroFigure seat={seat} look={live.dressing.looks[seat]} />
      ) : (
        <PlayerGhost seat={seat} />
      )}
      <b>{t('number', { value: score })}</b>
      {hasWings && (
        <span role="img" aria-label={t('versus.helped')}>
          <Figure layers={[WINGS]} />
        </span>
      )}
      <span class="notes">
        {income > 0 && <span class="income">{t('versus.income', { points: income })}</span>}
        {isPilot && <small>{t('versus.pilot.short')}</small>}
      </span>
    </span>
  );
}
