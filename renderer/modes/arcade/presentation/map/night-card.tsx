import type { JSX } from 'preact';
import { useApp } from '../../../../ui/app-context';
import { MedalFigure } from '../../../../ui/nights/medal';
import { Figure } from '../../../../ui/widgets/figure';
import { Icon } from '../../../../ui/widgets/icon';
import { ARCADE_MAZES } from '../../nights';
import { describeBest, type Entry } from './entries';
import { Preview } from './preview';
import { STOPS } from './road';

/** All about the night that was last pointed at. Its stop tells a screen reader the same. */
export function NightCard({ entry }: { entry: Entry }): JSX.Element {
  const { t } = useApp();
  const { night, name, state, emblem, objective, medals } = entry;
  const bests = describeBest(t, entry);
  return (
    <div class={`panel night-card ${state}`} aria-hidden="true">
      <small>
        {t('game.night', { night })} · {t(`theme.${STOPS[night - 1]!.place}`)}
      </small>
      <h2>{name}</h2>
      <div class="preview">
        <Preview key={night} maze={ARCADE_MAZES[night - 1]!} />
        {state === 'locked' && <Icon name="lock" />}
      </div>
      <p class="objective">
        <Figure layers={emblem} /> {objective}
      </p>
      <ul>
        {medals.map(({ medal, aim, isEarned }) => (
          <li key={medal} class={isEarned ? 'earned' : ''}>
            <MedalFigure medal={medal} isEarned={isEarned} /> {aim}
          </li>
        ))}
      </ul>
      <p class="record">
        {(bests.length > 0 ? bests : [t(`map.${state}`)]).map((words) => (
          <span>{words}</span>
        ))}
      </p>
    </div>
  );
}
