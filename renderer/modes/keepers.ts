/** The six keepers' numbers, on Normal. */
import { DOWAGER } from '../mechanics/dowager/dowager';
import { EEL } from '../mechanics/eel/eel';
import { GREED } from '../mechanics/greed/greed';
import { KEEPER } from '../mechanics/keeper/keeper';
import type { KeeperPhase } from '../mechanics/keeper/state';
import { MOTH } from '../mechanics/moth/moth';
import { RISEN_KING } from '../mechanics/risen-king/risen-king';
import { SCARECROW } from '../mechanics/scarecrow/scarecrow';
import { SEXTON } from '../mechanics/sexton/sexton';
import { SPARE_WISPS } from '../mechanics/spare-wisps/spare-wisps';
import type { AnyMechanic } from '../rules/mechanic';
import type { Listing } from '../rules/moments';
import type { Difficulty } from '../rules/tuning';
import { percentOf, seconds } from '../rules/units';
import { listing } from './plans';

/** Wounds, its speed as a percentage of the hero's, its attack, and the seconds from one to the next. */
type Phase = [number, number, KeeperPhase['attack'], number];

interface Entry {
  mechanic: AnyMechanic;
  phases: Phase[];
  /** Where it takes more of a line than usual. */
  wisps?: number;
}

export const KEEPERS = {
  sexton: {
    mechanic: SEXTON,
    phases: [
      [1, 46, 'furrow', 5.5],
      [2, 50, 'furrow', 5],
      [2, 54, 'furrow-and-embers', 5.5],
    ],
  },
  scarecrow: {
    mechanic: SCARECROW,
    phases: [
      [2, 68, 'scythe', 6],
      [2, 74, 'scythe', 5],
      [3, 80, 'cross', 5],
    ],
  },
  dowager: {
    mechanic: DOWAGER,
    phases: [
      [2, 64, 'embers', 3.8],
      [2, 70, 'embers', 3.4],
      [3, 76, 'furrow-and-embers', 3.4],
    ],
  },
  eel: {
    mechanic: EEL,
    phases: [
      [3, 51, 'embers', 11],
      [3, 55, 'embers', 10],
      [3, 59, 'embers', 9],
    ],
  },
  moth: {
    mechanic: MOTH,
    phases: [
      [2, 41, 'embers', 4.2],
      [2, 47, 'scythe', 3.8],
      [3, 52, 'furrow-and-embers', 3.7],
    ],
  },
  'risen-king': {
    mechanic: RISEN_KING,
    phases: [
      [2, 62, 'embers', 3],
      [3, 68, 'scythe', 3.4],
      [3, 78, 'cross', 3.3],
    ],
    wisps: 56,
  },
} satisfies Record<string, Entry>;

export type KeeperName = keyof typeof KEEPERS;

/** Percentages of its wounds, of its speed, of the time between its attacks, and of their warning. */
const BY_DIFFICULTY = {
  gentle: { wounds: 70, speed: 66, wait: 190, warning: 150 },
  normal: { wounds: 100, speed: 100, wait: 100, warning: 100 },
  nightmare: { wounds: 100, speed: 104, wait: 90, warning: 95 },
};

/** A keeper's ghosts are slow, so that it is the danger. They must still be one to whoever hoards. */
const GREEDY = { beyond: 30, percentPerWisp: 5, mostPercent: 200 };

export function keeperOn(name: KeeperName, difficulty: Difficulty): Listing {
  const { mechanic, phases, wisps }: Entry = KEEPERS[name];
  const by = BY_DIFFICULTY[difficulty];
  return {
    ...listing(mechanic),
    ...GREED.listed(GREEDY),
    ...(wisps && SPARE_WISPS.listed({ least: wisps })),
    ...KEEPER.listed({
      warnTicks: percentOf(KEEPER.usual.warnTicks, by.warning),
      phases: phases.map(([wounds, speed, attack, wait]) => ({
        wounds: Math.max(1, percentOf(wounds, by.wounds)),
        percent: percentOf(speed, by.speed),
        attack,
        attackTicks: percentOf(seconds(wait), by.wait),
      })),
    }),
  };
}
