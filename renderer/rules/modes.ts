/** For whatever plays or records a game without caring which kind it is. */
import { advance, saveGame, type Game, type GameState } from './arcade/game';
import type { Commands } from './command';
import { advanceHarvest, saveHarvest } from './harvest/game';
import type { Harvest, HarvestState } from './harvest/state';

export type AnyGame = Game | Harvest;

export function advanceAny(game: AnyGame, commands: Commands): void {
  if (game.mode === 'harvest') advanceHarvest(game, commands);
  else advance(game, commands);
}

export function saveAny(game: AnyGame): GameState | HarvestState {
  return game.mode === 'harvest' ? saveHarvest(game) : saveGame(game);
}
