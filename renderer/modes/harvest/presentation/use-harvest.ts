import type { LiveGame } from '../../../play/live-game';
import type { Harvest } from '../rules/state';
import { useGameValue } from '../../../ui/widgets/use-game-value';

export function useHarvestValue<T extends string | number | boolean>(
  live: LiveGame,
  read: (game: Harvest) => T,
): T {
  return useGameValue(live, (game) => read(game as Harvest));
}

/** The game, with the component drawn again whenever any of the values that `watch` lists changes. */
export function useHarvest(live: LiveGame, watch: (game: Harvest) => unknown[]): Harvest {
  useHarvestValue(live, (game) => watch(game).join());
  return live.game as Harvest;
}
