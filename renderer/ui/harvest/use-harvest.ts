import type { Show } from '../../app/show';
import type { Harvest } from '../../rules/harvest/state';
import { useGameValue } from '../widgets/use-game-value';

/** The game, with the component drawn again whenever any of the values that `watch` lists changes. */
export function useHarvest(show: Show, watch: (game: Harvest) => unknown[]): Harvest {
  useGameValue(show, (game) => watch(game as Harvest).join());
  return show.game as Harvest;
}
