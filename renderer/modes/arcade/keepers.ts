/** The six keepers' numbers, on Normal. */
import { DOWAGER } from '../../mechanics/dowager/dowager';
import { EEL } from '../../mechanics/eel/eel';
import { KEEPER } from '../../mechanics/keeper/keeper';
import type { KeeperPhase } from '../../mechanics/keeper/state';
import { MOTH } from '../../mechanics/moth/moth';
import { RISEN_KING } from '../../mechanics/risen-king/risen-king';
import { SCARECROW } from '../../mechanics/scarecrow/scarecrow';
import { SEXTON } from '../../mechanics/sexton/sexton';
import { SPARE_WISPS } from '../../mechanics/spare-wisps/spare-wisps';
import type { AnyMechanic } from '../../rules/mechanic';
import type { Listing } from '../../rules/moments';
import type { Difficulty } from '../../rules/tuning';
import { percentOf, seconds } from '../../rules/units';
import { listing } from '../plans';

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
      [2, 70, 'furrow', 3],
      [3, 78, 'furrow', 2.4],
      [3, 86, 'furrow-and-embers', 2.4],
    ],
  },
  scarecrow: {
    mechanic: SCARECROW,
    phases: [
      [2, 65, 'scythe', 8],
      [2, 72, 'scythe', 6],
      [3, 80, 'cross', 6],
    ],
  },
  dowager: {
    mechanic: DOWAGER,
    phases: [
      [2, 70, 'embers', 4],
      [3, 78, 'embers', 3],
      [3, 86, 'furrow-and-embers', 3],
    ],
  },
  eel: {
    mechanic: EEL,
    phases: [
      [2, 65, 'embers', 8],
      [3, 72, 'embers', 6],
      [3, 80, 'embers', 5],
    ],
  },
  moth: {
    mechanic: MOTH,
    phases: [
      [2, 45, 'embers', 4],
      [3, 52, 'scythe', 3.5],
      [3, 60, 'furrow-and-embers', 3],
    ],
  },
  'risen-king': {
    mechanic: RISEN_KING,
    phases: [
      [2, 70, 'embers', 2.5],
      [4, 80, 'scythe', 3],
      [3, 88, 'cross', 3],
    ],
    wisps: 44,
  },
} satisfies Record<string, Entry>;

export type KeeperName = keyof typeof KEEPERS;

/** Percentages of its speed, of the time between its attacks, and of their warning. */
const BY_DIFFICULTY = {
  gentle: { speed: 75, wait: 150, warning: 140 },
  normal: { speed: 100, wait: 100, warning: 100 },
  nightmare: { speed: 104, wait: 90, warning: 95 },
};

export function keeperOn(name: KeeperName, difficulty: Difficulty): Listing {
  const { mechanic, phases, wisps }: Entry = KEEPERS[name];
  const by = BY_DIFFICULTY[difficulty];
  return {
    ...listing(mechanic),
    ...(wisps && SPARE_WISPS.listed({ least: wisps })),
    ...KEEPER.listed({
      warnTicks: percentOf(KEEPER.usual.warnTicks, by.warning),
      phases: phases.map(([wounds, speed, attack, wait]) => ({
        wounds,
        percent: percentOf(speed, by.speed),
        attack,
        attackTicks: percentOf(seconds(wait), by.wait),
      })),
    }),
  };
}
