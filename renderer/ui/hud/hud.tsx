import type { ComponentChildren, JSX } from 'preact';
import type { LiveGame } from '../../play/live-game';
import { PLAYER_COLOURS } from '../../art/cast';
import type { Seat } from '../../rules/command';
import { frightTicksLeft } from '../../rules/fright';
import { useApp } from '../app-context';
import { Figure, HeroFigure } from '../widgets/figure';
import { useGameValue } from '../widgets/use-game-value';

/** The meter moves in this many steps, so that the page is not laid out on every frame. */
const FRIGHT_METER_STEPS = 24;

export interface HudProps {
  live: LiveGame;
  best: number | null;
  /** A control at the far end. */
  children?: ComponentChildren;
}

export function Hud({ live, best, children }: HudProps): JSX.Element {
  const { t } = useApp();
  const night = useGameValue(live, (game) => game.night);
  const lives = useGameValue(live, (game) => game.lives);
  const seats = useGameValue(live, ({ players }) =>
    players.map(({ role }) => role?.[0] ?? ' ').join(''),
  );
  const playing = [...seats].flatMap((role, seat) => (role === ' ' ? [] : [seat]));
  return (
    <header class="hud">
      <div class="scores">
        {playing.length > 1 ? (
          playing.map((seat) => <PlayerScore key={seat} live={live} seat={seat} />)
        ) : (
          <Score live={live} best={best} />
        )}
      </div>
      <div class="night">
        {t('game.night', { night })}
        <FrightMeter live={live} />
      </div>
      <div class="tallies">
        <SweetsLeft live={live} />
        <span class="lives" role="img" aria-label={t('hud.lives', { count: lives })}>
          {Array.from({ length: lives }, () => (
            <HeroFigure seat={playing[0]} look={live.dressing.looks[playing[0]!]} mouth={0} />
          ))}
        </span>
        {children}
      </div>
    </header>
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

function SweetsLeft({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const count = useGameValue(live, (game) => game.sweetsLeft);
  return (
    <span class="tally sweets" role="img" aria-label={t('hud.sweets', { count })}>
      <Figure layers={[{ art: 'pickups/sweet-1' }]} /> <b>{count}</b>
    </span>
  );
}

/** Tells how long a fright has left without relying on colour or on sound. */
export function FrightMeter({ live }: { live: LiveGame }): JSX.Element | null {
  const steps = useGameValue(live, (game) =>
    game.phase === 'playing' || game.phase === 'bite'
      ? Math.ceil((frightTicksLeft(game) / game.tuning.frightTicks) * FRIGHT_METER_STEPS)
      : 0,
  );
  return steps > 0 ? (
    <span class="fright-meter" style={{ '--full': steps / FRIGHT_METER_STEPS }} />
  ) : null;
}
