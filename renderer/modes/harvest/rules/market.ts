/** What sweets buy besides buildings: couriers, upgrades and trips. */
import type { Seat } from '../../../rules/command';
import type { Hero } from '../../../rules/world';
import { workerAt } from './building';
import { hireCourier } from './couriers';
import { hearthsOf, hearthUnder, travel } from './hearths';
import { isUpgrade, TRIPS, type Purchase, type Refusal } from './kinds';
import { relight } from './light';
import type { Harvest } from './state';
import { rivalOf } from './upgrades';

/** In sweets. */
export function priceOf({ tuning: { market }, couriers }: Harvest, purchase: Purchase): number {
  if (!market) return 0;
  if (purchase === 'courier') return market.courier.first + couriers.length * market.courier.rise;
  return isUpgrade(purchase) ? market.upgrades[purchase].price : market.travel.price;
}

/** Why the seat's hero cannot buy this where it stands, or `null` if it can. */
export function refusalToSell(game: Harvest, seat: Seat, purchase: Purchase): Refusal | null {
  const hero = workerAt(game, seat);
  if (!hero || !game.tuning.market) return 'no-hero';
  const isShort = game.stock.sweets < priceOf(game, purchase);
  return refusalAtAnyPrice(game, hero, purchase) ?? (isShort ? 'needs-sweets' : null);
}

function refusalAtAnyPrice(game: Harvest, hero: Hero, purchase: Purchase): Refusal | null {
  const { upgrades, couriers, tuning } = game;
  if (purchase === 'courier')
    return couriers.length < tuning.market!.courier.most ? null : 'no-more-wisps';
  if (isUpgrade(purchase)) {
    if (upgrades.includes(purchase)) return 'owned';
    return upgrades.includes(rivalOf(purchase)) ? 'ruled-out' : null;
  }
  const [from, to] = [hearthUnder(game, hero), hearthsOf(game)[TRIPS.indexOf(purchase)]];
  if (to === undefined) return 'not-lit';
  if (from === undefined) return 'no-hearth';
  return from === to ? 'here-already' : null;
}

export function buy(game: Harvest, hero: Hero, purchase: Purchase): void {
  const { seat } = hero;
  const reason = refusalToSell(game, seat, purchase);
  if (reason) return void game.events.push({ type: 'work-refused', seat, work: purchase, reason });
  const sweets = priceOf(game, purchase);
  game.stock.sweets -= sweets;
  game.events.push({ type: 'bought', at: { x: hero.x, y: hero.y }, purchase, sweets });
  if (purchase === 'courier') {
    hireCourier(game, hero);
  } else if (isUpgrade(purchase)) {
    game.upgrades.push(purchase);
    relight(game);
  } else {
    game.tally.trips++;
    travel(game, hearthsOf(game)[TRIPS.indexOf(purchase)]!);
  }
}
