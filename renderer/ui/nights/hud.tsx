import type { JSX } from 'preact';
import type { LiveGame } from '../../play/live-game';
import { RESTING_FIGURES, SAVED_WISP } from '../../art/tiles';
import { TILE } from '../../maze/maze';
import { hasGate, isGateOpen, sweetsStillNeeded } from '../../rules/nights/gate';
import type { Nights } from '../../rules/nights/state';
import { countSaved } from '../../rules/nights/wisps/wisps';
import { useApp } from '../app-context';
import type { HudProps } from '../hud/hud-props';
import { Scores, useSeats } from '../hud/scores';
import { Figure, HeroFigure } from '../widgets/figure';
import { Icon } from '../widgets/icon';
import { useGameValue } from '../widgets/use-game-value';

export function Hud({ live, best, children }: HudProps): JSX.Element {
  const { t } = useApp();
  const night = useGameValue(live, (game) => game.night);
  const lives = useGameValue(live, (game) => game.lives);
  const playing = useSeats(live);
  return (
    <header class="hud">
      <Scores live={live} best={best} />
      <div class="night">{t('game.night', { night })}</div>
      <div class="tallies">
        <WispsSaved live={live} />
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

/** How many more the night asks for; then that the gate is open. The king asks for none. */
function SweetsLeft({ live }: { live: LiveGame }): JSX.Element | null {
  const { t } = useApp();
  const count = useGameValue(live, (game) =>
    (game as Nights).king ? null : sweetsStillNeeded(game as Nights),
  );
  if (count === null) return null;
  return isGateOpen(live.game as Nights) ? (
    <span class="tally gate" role="status">
      <Figure layers={[{ art: 'places/gate-open' }]} /> <small>{t('hud.gateOpen')}</small>
    </span>
  ) : (
    <span class="tally sweets" role="img" aria-label={t('hud.sweets', { count })}>
      <Figure layers={[{ art: 'pickups/sweet-1' }]} /> <b>{count}</b>
      {hasGate(live.game as Nights) && (
        <>
          <Icon name="right" />
          <Figure layers={RESTING_FIGURES[TILE.gate]!} />
        </>
      )}
    </span>
  );
}

function WispsSaved({ live }: { live: LiveGame }): JSX.Element | null {
  const { t } = useApp();
  const of = useGameValue(live, (game) => (game as Nights).wisps.length);
  const saved = useGameValue(live, (game) => countSaved(game as Nights));
  const led = useGameValue(
    live,
    (game) => (game as Nights).wisps.filter(({ state }) => state === 'following').length,
  );
  return of === 0 ? null : (
    <span class="tally sweets" role="img" aria-label={t('tally.wispsSaved', { saved, of })}>
      <Figure layers={SAVED_WISP} /> <b>{`${saved}/${of}`}</b>{' '}
      <small class="led">{led > 0 && `+${led}`}</small>
    </span>
  );
}
