/** What stands for a road, wherever one is named. */
import type { JSX } from 'preact';
import { KEEPER_PORTRAITS } from '../../../art/keepers';
import type { Drawing } from '../../../art/library';
import { OBJECTIVE_ICONS } from '../../../art/objectives';
import type { Road } from '../../../mechanics/crossroads/state';
import type { Translate } from '../../../text/translator';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { KEEPER_OF } from '../acts';
import './road-figure.css';

export function emblemOf({ place, errand }: Road): readonly Drawing[] {
  return errand === 'keeper' ? KEEPER_PORTRAITS[KEEPER_OF[place]] : OBJECTIVE_ICONS[errand];
}

/** Its objective in a few words, or its keeper. */
export function errandName(t: Translate, { place, errand }: Road): string {
  return errand === 'keeper' ? t(`keeper.${KEEPER_OF[place]}`) : t(`errand.${errand}`);
}

export function RoadFigure({ road }: { road: Road }): JSX.Element {
  const { t } = useApp();
  const label = t('endless.road', {
    night: road.night,
    place: t(`theme.${road.place}`),
    errand: errandName(t, road),
  });
  return (
    <span class="road-figure" data-place={road.place} role="img" aria-label={label} title={label}>
      <Figure layers={emblemOf(road)} />
    </span>
  );
}
