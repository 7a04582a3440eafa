/** Thousands of short games, so tests load this bundled: Vite's module runner would slow it. */
import { advance, createGame, saveGame } from '../../renderer/rules/nights/game';
import { centreOf } from '../../renderer/rules/movement';
import { seconds } from '../../renderer/rules/units';

/** The tiles on which a hero can stand still for a minute of that night and not be caught. */
export function safeTilesOf(course, firstNight) {
  const start = createGame({ course, seed: 1, firstNight });
  const { maze, outdoors } = start.board;
  return outdoors.filter((tile) => {
    const game = { ...start, ...saveGame(start), random: { state: tile }, phase: 'playing' };
    Object.assign(game.heroes[0], centreOf(maze, tile));
    while (game.phase === 'playing' && game.tick < seconds(60)) advance(game, []);
    return game.phase !== 'death';
  });
}
