import type { JSX } from 'preact';
import type { Tile } from '../../../maze/maze';
import { isDiscovered, knownDeposit } from '../rules/deposits';
import { RESOURCES } from '../rules/kinds';
import type { Harvest } from '../rules/state';
import { useApp } from '../../../ui/app-context';
import { Amount } from './goods';

/** All six seams of one parcel, or only that they are unknown. */
export function Parcel({ game, tile }: { game: Harvest; tile: Tile }): JSX.Element {
  const { t } = useApp();
  if (!isDiscovered(game, tile)) return <p class="parcel">{t('harvest.unprobed')}</p>;
  return (
    <div class="parcel">
      {(['surface', 'deep'] as const).map((depth) => (
        <p>
          <small>{t(`depth.${depth}`)}</small>
          {RESOURCES.map((resource) => (
            <Amount good={resource}>
              {knownDeposit(game, tile, `${resource}-${depth}`)!.amount}
            </Amount>
          ))}
        </p>
      ))}
    </div>
  );
}
