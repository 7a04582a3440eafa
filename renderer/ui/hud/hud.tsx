import type { ComponentChildren, JSX } from 'preact';
import type { Show } from '../../app/show';
import { PLAYER_COLOURS } from '../../art/cast';
import type { Seat } from '../../rules/command';
import { frightTicksLeft } from '../../rules/fright';
import { useApp } from '../app-context';
import { Figure, HeroFigure } from '../widgets/figure';
import { useGameValue } from '../widgets/use-game-value';

/** The meter moves in this many steps, so that the page is not laid out on every frame. */
const FRIGHT_METER_STEPS = 24;

export interface HudProps {
  show: Show;
  best: number | null;
  /** A control at the far end. */
  children?: ComponentChildren;
}

export function Hud({ show, best, children }: HudProps): JSX.Element {
  const { t } = useApp();
  const night = useGameValue(show, (game) => game.night);
  const lives = useGameValue(show, (game) => game.lives);
  const seats = useGameValue(show, ({ players }) =>
    players.map(({ role }) => role?.[0] ?? ' ').join(''),
  );
  const playing = [...seats].flatMap((role, seat) => (role === ' ' ? [] : [seat]));
  return (
    <header class="hud">
      <div class="scores">
        {playing.length > 1 ? (
          playing.map((seat) => <PlayerScore key={seat} show={show} seat={seat} />)
        ) : (
          <Score show={show} best={best} />
        )}
      </div>
      <div class="night">
        {t('game.night', { night })}
        <FrightMeter show={show} />
      </div>
      <div class="tallies">
        <SweetsLeft show={show} />
        <span class="lives" role="img" aria-label={t('hud.lives', { count: lives })}>
          {Array.from({ length: lives }, () => (
            <HeroFigure seat={playing[0]} look={show.dressing.looks[playing[0]!]} mouth={0} />
          ))}
        </span>
        {children}
      </div>
    </header>
  );
}

function Score({ show, best }: Pick<HudProps, 'show' | 'best'>): JSX.Element {
  const { t } = useApp();
  const score = useGameValue(show, (game) => game.score);
  const rival = useGameValue(show, () => show.rivalScore);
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

function PlayerScore({ show, seat }: { show: Show; seat: Seat }): JSX.Element {
  const { t } = useApp();
  const score = useGameValue(show, ({ players }) => players[seat]!.score);
  return (
    <span class="tally player" style={{ '--player': PLAYER_COLOURS[seat] }}>
      <span class="badge">{seat + 1}</span> <b>{t('number', { value: score })}</b>
    </span>
  );
}

function SweetsLeft({ show }: { show: Show }): JSX.Element {
  const { t } = useApp();
  const count = useGameValue(show, (game) => game.sweetsLeft);
  return (
    <span class="tally sweets" role="img" aria-label={t('hud.sweets', { count })}>
      <Figure layers={[{ art: 'pickups/sweet-1' }]} /> <b>{count}</b>
    </span>
  );
}

/** Tells how long a fright has left without relying on colour or on sound. */
export function FrightMeter({ show }: { show: Show }): JSX.Element | null {
  const steps = useGameValue(show, (game) =>
    game.phase === 'playing' || game.phase === 'bite'
      ? Math.ceil((frightTicksLeft(game) / game.tuning.frightTicks) * FRIGHT_METER_STEPS)
      : 0,
  );
  return steps > 0 ? (
    <span class="fright-meter" style={{ '--full': steps / FRIGHT_METER_STEPS }} />
  ) : null;
}
