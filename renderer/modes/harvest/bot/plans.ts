/** Ways to go about a night. None is the best on every land. */
import type { Seam, Upgrade } from '../rules/kinds';

export type Step = Seam | Upgrade | 'courier';

export interface Plan {
  /** What it wants to have, first to last, by how many beacons are lit. */
  stages: readonly (readonly Step[])[];
  /** What it puts beside its extractors. */
  defences: readonly ('lantern' | 'planter')[];
  /** It probes on until it finds a seam this rich. */
  leastGrade: number;
  /** How many parcels out of its way it goes for one more grade. */
  detourPerGrade: number;
}

const CAMP: readonly Step[] = ['ore-surface', 'water-surface', 'gas-surface'];
const CAREFUL = { defences: ['lantern', 'planter'], leastGrade: 6, detourPerGrade: 10 } as const;

export const PLANS = {
  /** Few works, deep and rich, under wide lanterns. */
  miner: {
    ...CAREFUL,
    stages: [
      [...CAMP, 'ore-surface'],
      ['ore-deep', 'water-deep', 'gas-deep', 'drills'],
      ['baskets', 'water-deep', 'mirrors'],
      ['gas-deep', 'ore-deep', 'courier'],
      ['courier'],
    ],
  },
  /** Many cheap works, and a round to walk. */
  forager: {
    ...CAREFUL,
    stages: [
      [...CAMP, 'ore-surface'],
      ['sieves', 'water-surface', 'gas-surface', 'baskets'],
      ['ore-deep', 'water-deep', 'gas-deep', 'gourds'],
      ['water-surface', 'gas-surface', 'courier'],
      ['courier'],
    ],
  },
  /** Wisps do the carrying. */
  postmaster: {
    ...CAREFUL,
    stages: [
      [...CAMP, 'ore-surface'],
      ['courier', 'water-surface', 'ore-deep', 'gas-deep', 'wings'],
      ['water-deep', 'courier', 'drills', 'courier'],
      ['water-deep', 'gas-deep', 'mirrors', 'courier'],
      ['courier'],
    ],
  },
} satisfies Record<string, Plan>;

/** The bot's: it is slower on its feet than a pilot, and makes up for that with more works. */
export const THOROUGH: Plan = {
  ...CAREFUL,
  stages: [...PLANS.forager.stages.slice(0, 3), ['water-deep', 'gas-deep', 'courier'], ['courier']],
};

/** Each in turn, from one seed to the next. */
export function planFor(seed: number): Plan {
  const plans = Object.values(PLANS);
  return plans[seed % plans.length]!;
}
