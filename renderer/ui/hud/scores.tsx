import type { JSX } from 'preact';
import { PLAYER_COLOURS } from '../../art/cast';
import type { LiveGame } from '../../play/live-game';
import type { Seat } from '../../rules/command';
import { useApp } from '../app-context';
import { useGameValue } from '../widgets/use-game-value';
import type { HudProps } from './hud-props';

/** Those that are taken. */
export function useSeats(live: LiveGame): Seat[] {
  const taken = useGameValue(live, ({ players }) =>
    players.map(({ role }, seat) => (role ? seat : '')).join(''),
  );
  return Array.from(taken, Number);
}

/** A lone player's beside the one to beat, or each player's own. */
export function Scores({ live, best, children }: HudProps): JSX.Element {
  const seats = useSeats(live);
  return (
    <div class="scores">
      {seats.length > 1 ? (
        seats.map((seat) => <PlayerScore key={seat} live={live} seat={seat} />)
      ) : (
        <Score live={live} best={best} />
      )}
      {children}
    </div>
  );
}

function Score({ live, best }: Pick<HudProps, 'live' | 'best'>): JSX.Element {
  const { t } = useApp();
  const score = useGameValue(live, (game) => game.score);
  const rival = useGameValue(live, () => live.rivalScore);
  const toBeat = rival ?? (best === null ? null : Math.max(best, score));
  return (
    <>
      <span class="tally">
        <small>{t('hud.score')}</small> <b>{t('number', { value: score })}</b>
      </span>
      {toBeat !== null && (
        <span class="tally best">
          <small>{t(rival === null ? 'hud.best' : 'hud.rival')}</small>{' '}
          <b>{t('number', { value: toBeat })}</b>
        </span>
      )}
    </>
  );
}

function PlayerScore({ live, seat }: { live: LiveGame; seat: Seat }): JSX.Element {
  const { t } = useApp();
  const score = useGameValue(live, ({ players }) => players[seat]!.score);
  return (
    <span class="tally player" style={{ '--player': PLAYER_COLOURS[seat] }}>
      <span class="badge">{seat + 1}</span> <b>{t('number', { value: score })}</b>
    </span>
  );
}
