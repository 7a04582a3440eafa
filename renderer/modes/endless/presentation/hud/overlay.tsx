/** Round the maze: what the run holds, and the words that begin a night. */
import type { JSX } from 'preact';
import { placeOfTheme, themeOf } from '../../../../art/themes';
import { CROSSROADS } from '../../../../mechanics/crossroads/crossroads';
import { DARKNESS } from '../../../../mechanics/darkness/darkness';
import type { LiveGame } from '../../../../play/live-game';
import { useApp } from '../../../../ui/app-context';
import { Banner } from '../../../../ui/nights/banner';
import { useGameValue } from '../../../../ui/widgets/use-game-value';
import { actOf } from '../../acts';
import { errandName } from '../road-figure';
import { CardsInPlay, Tonight } from './wings';
import './wings.css';
import { WhatWasTaken, sinceDusk } from './what-was-taken';

export function Overlay({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const night = useGameValue(live, (game) => game.night);
  const isDark = useGameValue(
    live,
    (game) => DARKNESS.in(game) !== undefined && sinceDusk(game) > 0 && game.phase !== 'cleared',
  );
  const { game } = live;
  const road = CROSSROADS.in(game)?.tuning.road;
  const place = t(`theme.${placeOfTheme(themeOf(game.plan.maze))}`);
  return (
    <>
      <Banner
        live={live}
        title={road ? `${t('endless.act', { act: actOf(night) })} · ${place}` : place}
        opening={road && errandName(t, road)}
      />
      <div key={night} class={`beside-maze ${isDark ? 'dark' : ''}`}>
        <CardsInPlay live={live} />
        {road && <Tonight live={live} hardship={road.hardship} />}
      </div>
      {live.audience === 'viewers' && <WhatWasTaken live={live} />}
    </>
  );
}
