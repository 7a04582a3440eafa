import type { JSX } from 'preact';
import type { Show } from '../../app/show';
import { GOODS } from '../../rules/harvest/kinds';
import { ticksToDawn } from '../../rules/harvest/night';
import { useApp } from '../app-context';
import { clockTime } from '../hud/clock-time';
import { FrightMeter, type HudProps } from '../hud/hud';
import { Figure, HeroFigure } from '../widgets/figure';
import { Amount } from './goods';
import { useHarvest } from './use-harvest';

export function HarvestHud({ show, children }: HudProps): JSX.Element {
  const { t } = useApp();
  const { stock, lives, score, heroes } = useHarvest(show, (game) => [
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
      <Dawn show={show} />
      <div class="tallies">
        <span class="tally">
          <span class="unseen">{t('hud.score')}</span> <b>{t('number', { value: score })}</b>
        </span>
        <span class="amount" role="img" aria-label={t('hud.lives', { count: lives })}>
          <HeroFigure
            seat={heroes[0]!.seat}
            look={show.dressing.looks[heroes[0]!.seat]}
            mouth={0}
          />{' '}
          <b>×{lives}</b>
        </span>
        {children}
      </div>
    </header>
  );
}

function Dawn({ show }: { show: Show }): JSX.Element {
  const { t } = useApp();
  const time = clockTime(ticksToDawn(useHarvest(show, (game) => [clockTime(ticksToDawn(game))])));
  return (
    <div class="night" role="timer" aria-label={t('harvest.untilDawn', { time })}>
      <Figure layers={[{ art: 'harvest/sun' }]} /> {time}
      <FrightMeter show={show} />
    </div>
  );
}
