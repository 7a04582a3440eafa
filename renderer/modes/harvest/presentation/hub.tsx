/** The middle of the wheel: all there is to know of one spoke. */
import type { JSX } from 'preact';
import type { Tile } from '../../../maze/maze';
import type { Seat } from '../../../rules/command';
import type { Translate } from '../../../text/translator';
import { useApp } from '../../../ui/app-context';
import { costOf, refundFor, refusalOfSite } from '../rules/building';
import { crowdAt, yieldOf } from '../rules/extractors';
import { hearthsOf } from '../rules/hearths';
import {
  GOODS,
  isPurchase,
  isSeam,
  isTrip,
  isUpgrade,
  isWork,
  TRIPS,
  type Goods,
} from '../rules/kinds';
import { priceOf } from '../rules/market';
import type { Harvest } from '../rules/state';
import { rivalOf } from '../rules/upgrades';
import { Amount } from './goods';
import { Parcel } from './parcel';
import { isRing, refusalOf, type Spoke } from './spokes';

interface Props {
  game: Harvest;
  tile: Tile;
  spoke: Spoke;
}

const COMPASS = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'] as const;

/** A beacon goes by where it is on the map. */
export function nameOf(t: Translate, game: Harvest, spoke: Spoke): string {
  if (!isTrip(spoke)) return t(`work.${spoke}`);
  if (spoke === 'trip-0') return t('harvest.camp');
  const { width, height } = game.land.maze;
  const tile = hearthsOf(game)[TRIPS.indexOf(spoke)]!;
  const angle = Math.atan2(tile / width - height / 2, (tile % width) - width / 2);
  return t(`harvest.beacon.${COMPASS.at(Math.round(angle / (Math.PI / 4)))!}`);
}

export function Price({ game, tile, spoke }: Props): JSX.Element {
  function goods(): Partial<Goods> {
    if (isRing(spoke)) return {};
    if (isPurchase(spoke)) return { sweets: priceOf(game, spoke) };
    const standing = game.sites.get(tile);
    return spoke !== 'demolish' ? costOf(game, spoke) : standing ? refundFor(game, standing) : {};
  }
  const [price, isRefund] = [goods(), spoke === 'demolish'];
  return (
    <span class="price">
      {GOODS.filter((good) => price[good]).map((good) => (
        <Amount good={good} isShort={!isRefund && game.stock[good] < price[good]!}>
          {isRefund && '+'}
          {price[good]}
        </Amount>
      ))}
    </span>
  );
}

export function Hub({ game, tile, spoke, seat }: Props & { seat: Seat }): JSX.Element {
  const { t } = useApp();
  const order = isRing(spoke) ? null : spoke;
  const refusal = refusalOf(game, seat, spoke);
  return (
    <div role="status">
      <h1>{nameOf(t, game, spoke)}</h1>
      <p class="aside">{t(`work.${isTrip(spoke) ? 'travel' : spoke}.about`)}</p>
      {order && isUpgrade(order) && !refusal?.match(/owned|ruled-out/) && (
        <p class="rival">{t('harvest.rulesOut', { rival: t(`work.${rivalOf(order)}`) })}</p>
      )}
      {order && isSeam(order) && !refusalOfSite(game, tile, order) && (
        <p class="rival">
          {t(crowdAt(game, tile, order) > 0 ? 'harvest.crowdedYield' : 'harvest.yield', {
            amount: yieldOf(game, tile, order),
          })}
        </p>
      )}
      <Price game={game} tile={tile} spoke={spoke} />
      {refusal && <p class="problem">{t(`refusal.${refusal}`)}</p>}
      {isWork(spoke) && refusal !== 'not-probed' && <Parcel game={game} tile={tile} />}
    </div>
  );
}
