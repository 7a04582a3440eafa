import { GOODS, type Good, type Goods } from './kinds';

/** The first thing of which there is too little. */
export function lackFor(stock: Goods, price: Goods): Good | undefined {
  return GOODS.find((good) => stock[good] < price[good]);
}

export function pay(stock: Goods, price: Goods): void {
  for (const good of GOODS) stock[good] -= price[good];
}

export function receive(stock: Goods, goods: Goods): void {
  for (const good of GOODS) stock[good] += goods[good];
}
