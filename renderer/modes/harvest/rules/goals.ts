/** The list that teaches the loop. Goals may be met in any order, and each pays once. */
import { GOAL_NAMES, RESOURCES, type BuildingKind, type GoalName } from './kinds';
import type { Harvest } from './state';

export interface Goal {
  name: GoalName;
  /** Never more than `needs`. */
  has: number;
  needs: number;
  /** The reward. */
  sweets: number;
}

const kindsBuilt = ({ tally }: Harvest, kinds: readonly BuildingKind[]): number =>
  kinds.filter((kind) => tally.built[kind] > 0).length;

const DEEP_EXTRACTORS = RESOURCES.map((resource) => `${resource}-deep` as const);

const PROGRESS: Record<GoalName, (game: Harvest) => number> = {
  eat: (game) => game.sweetsAtStart - game.sweetsLeft,
  probe: ({ tally }) => tally.built.probe,
  mine: ({ tally }) => tally.built['ore-surface'],
  collect: ({ tally }) => tally.collected['ore-surface'],
  pump: (game) => kindsBuilt(game, ['water-surface', 'gas-surface']),
  'first-beacon': ({ lit }) => lit.length,
  grow: ({ tally }) => tally.pumpkinsGrown,
  lantern: ({ tally }) => tally.built.lantern,
  travel: ({ tally }) => tally.trips,
  courier: ({ couriers }) => couriers.length,
  upgrade: ({ upgrades }) => upgrades.length,
  repel: ({ tally }) => tally.raidsRepelled,
  'drive-off': ({ tally }) => tally.hauntsEnded,
  'dig-deep': (game) => kindsBuilt(game, DEEP_EXTRACTORS),
  'all-beacons': ({ lit }) => lit.length,
};

/** Those still to be met, in teaching order. */
export function openGoals(game: Harvest): Goal[] {
  return GOAL_NAMES.filter((name) => !game.goalsMet.includes(name)).flatMap((name) => {
    const goal = game.tuning.goals[name];
    return goal ? { ...goal, name, has: Math.min(PROGRESS[name](game), goal.needs) } : [];
  });
}

export function rewardGoals(game: Harvest): void {
  for (const { name, has, needs, sweets } of openGoals(game)) {
    if (has < needs) continue;
    game.goalsMet.push(name);
    game.stock.sweets += sweets;
    game.events.push({ type: 'goal-met', goal: name, sweets });
  }
}
