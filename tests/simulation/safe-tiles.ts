/** Thousands of short games, so tests load this bundled: Vite's module runner would slow it. */
import { NIGHTS_ENGINE } from '../../renderer/modes/nights-mode';
import { centreOf } from '../../renderer/rules/movement';
import { seconds } from '../../renderer/rules/units';

/** The tiles on which a hero can stand still for a minute of that night and not be caught. */
export function safeTilesOf(plan) {
  const start = NIGHTS_ENGINE.start({ lastNight: 1, plan: () => plan }, { seed: 1 });
  const { maze, outdoors } = start.board;
  const saved = NIGHTS_ENGINE.save(start);
  return outdoors.filter((tile) => {
    const game = NIGHTS_ENGINE.restore(start.course, {
      ...saved,
      random: { state: tile },
      phase: 'playing',
    });
    Object.assign(game.heroes[0], centreOf(maze, tile));
    while (game.phase !== 'death' && game.phase !== 'cleared' && game.tick < seconds(60))
      NIGHTS_ENGINE.advance(game, []);
    // Whoever is put on a gate that is open from the start has left by it.
    return game.phase !== 'death' && game.phase !== 'cleared';
  });
}
