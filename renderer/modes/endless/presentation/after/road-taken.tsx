/** A little map of the acts: the roads that were taken, and the nights that were never reached. */
import type { JSX } from 'preact';
import { CROSSROADS } from '../../../../mechanics/crossroads/crossroads';
import type { World } from '../../../../rules/world';
import { useApp } from '../../../../ui/app-context';
import { Icon } from '../../../../ui/widgets/icon';
import { nightsUpTo } from '../../../nights-mode';
import { actOf, isKeepersNight, LAST_NIGHT, NIGHTS_AN_ACT } from '../../acts';
import { RoadFigure } from '../road-figure';

const ACTS_SHOWN = actOf(LAST_NIGHT);

/** Of a run that has gone on, the latest acts. */
export function RoadTaken({ game }: { game: World }): JSX.Element {
  const { t } = useApp();
  const path = CROSSROADS.in(game)?.state.path ?? [];
  const passed = game.night > LAST_NIGHT ? Math.max(ACTS_SHOWN, actOf(game.night) - ACTS_SHOWN) : 0;
  function stop(night: number): JSX.Element {
    const road = path.find((it) => it.night === night);
    const isFatal = night === game.night && game.phase === 'lost';
    return (
      <span
        class={`road-stop ${night > game.night ? 'ahead' : ''} ${isKeepersNight(night) ? 'lair' : ''}`}
        style={{ '--order': night - passed * NIGHTS_AN_ACT }}
      >
        {road ? <RoadFigure road={road} /> : <i>{night}</i>}
        {isFatal && <Icon name="cross" />}
      </span>
    );
  }
  return (
    <ol class="road-taken" aria-label={t('end.road')}>
      {nightsUpTo(ACTS_SHOWN).map((shown) => (
        <li>
          <div>
            {nightsUpTo(NIGHTS_AN_ACT).map((it) => stop((passed + shown - 1) * NIGHTS_AN_ACT + it))}
          </div>
          <small>{t('endless.act', { act: passed + shown })}</small>
        </li>
      ))}
    </ol>
  );
}
