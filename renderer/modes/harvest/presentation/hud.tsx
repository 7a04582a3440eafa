import type { JSX } from 'preact';
import type { LiveGame } from '../../../play/live-game';
import { GOODS } from '../rules/kinds';
import { ticksToDawn } from '../rules/night';
import { useApp } from '../../../ui/app-context';
import { clockTime } from '../../../ui/hud/clock-time';
import type { HudProps } from '../../../ui/hud/hud-props';
import { Figure, HeroFigure } from '../../../ui/widgets/figure';
import { Amount } from './goods';
import { useHarvest } from './use-harvest';

export function HarvestHud({ live, children }: HudProps): JSX.Element {
  const { t } = useApp();
  const { stock, lives, score, heroes } = useHarvest(live, (game) => [
    ...Object.values(game.stock),
    game.lives,
    game.score,
  ]);
  return (
    <header class="hud harvest-hud">
      <div class="scores">
        {GOODS.map((good) => (
          <Amount good={good}>{stock[good]}</Amount>
        ))}
      </div>
      <Dawn live={live} />
      <div class="tallies">
        <span class="tally">
          <span class="unseen">{t('hud.score')}</span> <b>{t('number', { value: score })}</b>
        </span>
        <span class="amount" role="img" aria-label={t('hud.lives', { count: lives })}>
          <HeroFigure
            seat={heroes[0]!.seat}
            look={live.dressing.looks[heroes[0]!.seat]}
            mouth={0}
          />{' '}
          <b>×{lives}</b>
        </span>
        {children}
      </div>
    </header>
  );
}

function Dawn({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const time = clockTime(ticksToDawn(useHarvest(live, (game) => [clockTime(ticksToDawn(game))])));
  return (
    <div class="night" role="timer" aria-label={t('harvest.untilDawn', { time })}>
      <Figure layers={[{ art: 'harvest/sun' }]} /> {time}
    </div>
  );
}
