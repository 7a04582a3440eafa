import type { JSX } from 'preact';
import type { LiveGame } from '../../../play/live-game';
import { Session } from '../../../play/session';
import type { Seat } from '../../../rules/command';
import { useApp } from '../../../ui/app-context';
import type { HudProps } from '../../../ui/hud/hud-props';
import { useSeats } from '../../../ui/hud/scores';
import { Figure, HeroFigure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { isHelped, isNearFinish } from '../rules/standings';
import type { Match } from '../rules/state';
import { colourOf, PlayerGhost, WINGS } from './figures';

/** The race: a lane for each player, which fills on the way to the target. */
export function Hud({ live, children }: HudProps): JSX.Element {
  const { t } = useApp();
  const seats = useSeats(live);
  return (
    <header class="hud race">
      {seats.map((seat) => (
        <Lane key={seat} live={live} seat={seat} />
      ))}
      <span class="goal">{t('versus.goal', { target: (live.game as Match).plan.target })}</span>
      {children}
    </header>
  );
}

function Lane({ live, seat }: { live: LiveGame; seat: Seat }): JSX.Element {
  const { t } = useApp();
  const score = useGameValue(live, ({ players }) => players[seat]!.score);
  const isHero = useGameValue(live, ({ heroes }) => heroes[0]!.seat === seat);
  const hasWings = useGameValue(live, (game) => isHelped(game as Match, seat));
  const isPilot = useGameValue(
    live,
    () => live instanceof Session && !!live.standIns.skillAt(seat),
  );
  const game = live.game as Match;
  return (
    <span
      class={`lane ${isHero ? 'is-hero' : ''} ${isNearFinish(game, score) ? 'is-near' : ''}`}
      style={{ ...colourOf(seat), '--full': Math.min(1, score / game.plan.target) }}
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
      {isPilot && <small>{t('versus.pilot.short')}</small>}
    </span>
  );
}
