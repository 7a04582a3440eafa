import type { JSX } from 'preact';
import { useApp } from '../../ui/app-context';
import type { HudProps } from '../../ui/hud/hud-props';
import { Scores, useSeats } from '../../ui/hud/scores';
import { HeroFigure } from '../../ui/widgets/figure';
import { useGameValue } from '../../ui/widgets/use-game-value';
import { showingsIn, type Showing } from './showing';

export function Hud({
  live,
  best,
  children,
  showings,
}: HudProps & { showings: readonly Showing[] }): JSX.Element {
  const { t } = useApp();
  const night = useGameValue(live, (game) => game.night);
  const lives = useGameValue(live, (game) => game.lives);
  const playing = useSeats(live);
  const on = showingsIn(showings, live.game).map(([it]) => it);
  const Progress = on.findLast((it) => it.Progress !== undefined)?.Progress;
  return (
    <header class="hud">
      <Scores live={live} best={best} />
      <div class="night">{t('game.night', { night })}</div>
      <div class="tallies">
        {on.map(({ Tally }) => Tally && <Tally live={live} />)}
        {Progress && <Progress live={live} />}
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
