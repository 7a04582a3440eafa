/** Upgrades come in pairs, and buying one rules out the other for the night. */
import { UPGRADE_PAIRS, type Upgrade } from './kinds';
import type { Harvest } from './state';

export function rivalOf(upgrade: Upgrade): Upgrade {
  const [first, second] = UPGRADE_PAIRS.find((pair) => pair.some((it) => it === upgrade))!;
  return upgrade === first ? second : first;
}

/** A number of the tuning as that upgrade leaves it, if it has been bought. */
export function boosted({ upgrades, tuning }: Harvest, upgrade: Upgrade, amount: number): number {
  const percent = upgrades.includes(upgrade) ? tuning.market!.upgrades[upgrade].percent : 100;
  return Math.floor((amount * percent) / 100);
}
