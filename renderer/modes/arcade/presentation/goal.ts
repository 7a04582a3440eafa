import { KEEPER_PORTRAITS } from '../../../art/keepers';
import type { Drawing } from '../../../art/library';
import { OBJECTIVE_ICONS } from '../../../art/objectives';
import type { Translate } from '../../../text/translator';
import { mazeName } from '../../../ui/maze-name';
import { ARCADE_MAZES, keeperOf, objectiveOf } from '../nights';

/** What a player is told of a night before playing it. */
export interface Goal {
  name: string;
  emblem: readonly Drawing[];
  objective: string;
}

export function goalOf(night: number, t: Translate): Goal {
  const [keeper, objective] = [keeperOf(night), objectiveOf(night)];
  return {
    name: mazeName(t, ARCADE_MAZES[night - 1]!),
    emblem: keeper ? KEEPER_PORTRAITS[keeper] : OBJECTIVE_ICONS[objective!],
    objective: t(`map.goal.${keeper ?? objective!}`),
  };
}
