/** With most of the sweets eaten a gate opens, and going through it ends the night. */
import { TILE, type Tile } from '../../maze/maze';
import { tileAt } from '../movement';
import { award } from '../score';
import { landmarksOf } from './landmarks';
import type { Nights } from './state';

/** Where there is a king, he is the only way out. */
export function hasGate({ tuning, board, king }: Nights): boolean {
  return tuning.wisps !== null && king === null && landmarksOf(board.maze).gates.length > 0;
}

/** How many sweets the night asks for in all. */
export function sweetsNeeded(game: Nights): number {
  const percent = hasGate(game) ? game.tuning.wisps!.gatePercent : 100;
  return Math.ceil((game.sweetsAtStart * percent) / 100);
}

export function sweetsStillNeeded(game: Nights): number {
  return Math.max(0, sweetsNeeded(game) - (game.sweetsAtStart - game.sweetsLeft));
}

export function isGateOpen(game: Nights): boolean {
  return hasGate(game) && sweetsStillNeeded(game) === 0;
}

/** After the sweets of a tick have been eaten. */
export function mindGate(game: Nights, wasOpen: boolean): void {
  if (!isGateOpen(game)) return;
  if (!wasOpen) game.events.push({ type: 'gate-opened' });
  const bite = game.sweetsLeft === 0 && game.events.findLast(({ type }) => type === 'sweet-eaten');
  const hero = bite && 'seat' in bite && game.heroes.find(({ seat }) => seat === bite.seat);
  if (!hero) return;
  const points = game.tuning.wisps!.allSweetsPoints;
  award(game, hero, points);
  game.events.push({ type: 'all-sweets', seat: hero.seat, at: { x: hero.x, y: hero.y }, points });
}

export function gateEntered(game: Nights): Tile | undefined {
  const { maze } = game.board;
  if (!isGateOpen(game)) return undefined;
  return game.heroes
    .filter(({ caughtAt }) => caughtAt === null)
    .map((hero) => tileAt(maze, hero))
    .find((tile) => maze.tiles[tile] === TILE.gate);
}
