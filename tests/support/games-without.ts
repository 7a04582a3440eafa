import { NIGHTS_ENGINE } from '../../renderer/modes/nights-mode';
import { without } from '../../renderer/rules/mechanic';
import { gameIn, until } from './games';

/** As `gameIn`, with those mechanics off even if the maze calls for them. */
export function gameWithout(gone, maze, { tuning, mechanics, seed = 1, ...setup } = {}) {
  const plan = without(gameIn(maze, { tuning, mechanics }).plan, ...gone);
  const game = NIGHTS_ENGINE.start({ lastNight: 1, plan: () => plan }, { seed, ...setup });
  until(game, () => game.phase === 'playing');
  return game;
}
