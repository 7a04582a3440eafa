import type { LiveGame } from '../../../play/live-game';
import type { Harvest } from '../rules/state';
import { useGameValue } from '../../../ui/widgets/use-game-value';

/** The game, with the component drawn again whenever any of the values that `watch` lists changes. */
export function useHarvest(live: LiveGame, watch: (game: Harvest) => unknown[]): Harvest {
  useGameValue(live, (game) => watch(game as Harvest).join());
  return live.game as Harvest;
}
