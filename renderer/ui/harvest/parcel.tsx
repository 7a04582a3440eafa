import type { JSX } from 'preact';
import type { Tile } from '../../maze/maze';
import { isDiscovered, knownDeposit } from '../../rules/harvest/deposits';
import { RESOURCES } from '../../rules/harvest/kinds';
import type { Harvest } from '../../rules/harvest/state';
import { useApp } from '../app-context';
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
