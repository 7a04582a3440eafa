import type { JSX } from 'preact';
import { SAVED_WISP } from '../../../art/tiles';
import type { LiveGame } from '../../../play/live-game';
import { seconds } from '../../../rules/units';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { bellsRung, isFrenzy, ticksToMidnight } from '../rules/clock';
import type { Hour } from '../rules/state';
import type { Twist } from '../rules/tuning';
import { TWIST_FIGURES } from './twists';

const SHOWN_TICKS = seconds(4);

function newsIn(game: Hour): Twist | 'frenzy' | null {
  const { hour, bells } = game.plan;
  if (isFrenzy(game))
    return hour.frenzyTicks - ticksToMidnight(game) < SHOWN_TICKS ? 'frenzy' : null;
  return (game.clock % hour.stretchTicks < SHOWN_TICKS && bells[bellsRung(game) - 1]) || null;
}

/** Says what a bell, or the frenzy, has just brought. */
export function Herald({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const news = useGameValue(live, (game) => newsIn(game as Hour));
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
