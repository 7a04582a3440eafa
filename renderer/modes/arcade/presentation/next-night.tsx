import { authoredMazes } from '../../../contract/mode';
import { useApp } from '../../../ui/app-context';
import type { Presentation } from '../../../ui/presentation';
import { Figure } from '../../../ui/widgets/figure';
import { ARCADE_MAZES } from '../nights';
import { goalOf } from './goal';

/** For whoever goes on from the tally, and so does not see the map's card. */
export const NextNight: Presentation['NextNight'] = ({ setup, night }) => {
  const { t } = useApp();
  if (authoredMazes(setup) || night > ARCADE_MAZES.length) return null;
  const { name, emblem, objective } = goalOf(night, t);
  return (
    <p class="next-night">
      <Figure layers={emblem} />
      <b>{t('tally.next', { name })}</b> <span>{objective}</span>
    </p>
  );
};
