import type { JSX } from 'preact';
import { ghostLayers } from '../../../art/cast';
import { SAVED_WISP } from '../../../art/tiles';
import { TWIST_FIGURES } from '../../../mechanics/bells/presentation/twists';
import { PUMPKIN } from '../../../mechanics/presentation/lessons';
import type { LiveGame } from '../../../play/live-game';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { newsIn, type News } from './news';

const FIGURES = {
  ...TWIST_FIGURES,
  frenzy: SAVED_WISP,
  longLine: PUMPKIN,
  hurry: ghostLayers('grim', 'bold', 0),
};

/** Says what a bell, or the frenzy, has just brought, and warns of a line that is too long. */
export function Herald({ live }: { live: LiveGame }): JSX.Element {
  const news = useGameValue(live, newsIn);
  return (
    <div class="tutor introduction herald" data-news={news} role="status">
      {news && (
        <p>
          <Figure layers={FIGURES[news]} /> <Words news={news} />
        </p>
      )}
    </div>
  );
}

function Words({ news }: { news: News }): JSX.Element {
  const { t } = useApp();
  if (news !== 'frenzy' && news !== 'longLine' && news !== 'hurry')
    return <b>{t(`twist.${news}`)}</b>;
  return (
    <>
      <b>{t(`witching.${news}`)}</b> {t(`witching.${news}.about`)}
    </>
  );
}
