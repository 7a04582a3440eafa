import type { JSX } from 'preact';
import { SAVED_WISP } from '../../../art/tiles';
import { BELLS, twistsSoFar, type Twist } from '../../../mechanics/bells/bells';
import { TWIST_FIGURES } from '../../../mechanics/bells/presentation/twists';
import { isFrenzy, MIDNIGHT, ticksToMidnight } from '../../../mechanics/midnight/midnight';
import type { LiveGame } from '../../../play/live-game';
import { seconds } from '../../../rules/units';
import type { World } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';

const SHOWN_TICKS = seconds(4);

function newsIn(game: World): Twist | 'frenzy' | null {
  const [hour, bells] = [MIDNIGHT.of(game).tuning, BELLS.of(game).tuning];
  if (isFrenzy(game))
    return hour.frenzyTicks - ticksToMidnight(game) < SHOWN_TICKS ? 'frenzy' : null;
  return (game.clock % bells.everyTicks < SHOWN_TICKS && twistsSoFar(game).at(-1)) || null;
}

/** Says what a bell, or the frenzy, has just brought. */
export function Herald({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const news = useGameValue(live, newsIn);
  return (
    <div class="tutor introduction herald" role="status">
      {news === 'frenzy' ? (
        <p>
          <Figure layers={SAVED_WISP} /> <b>{t('witching.frenzy')}</b> {t('witching.frenzy.about')}
        </p>
      ) : (
        news && (
          <p>
            <Figure layers={TWIST_FIGURES[news]} /> <b>{t(`twist.${news}`)}</b>
          </p>
        )
      )}
    </div>
  );
}
