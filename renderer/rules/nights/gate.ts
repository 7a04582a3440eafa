/** With most of the sweets eaten a gate opens, and going through it ends the night. */
import { TILE, type Tile } from '../../maze/maze';
import { tileAt } from '../movement';
import { award } from '../score';
import { percentOf } from '../units';
import { landmarksOf } from './landmarks';
import type { Nights } from './state';

/** Where there is a king, he is the only way out. */
export function hasGate({ tuning, board, king }: Nights): boolean {
  return tuning.wisps !== null && king === null && landmarksOf(board.maze).gates.length > 0;
}

/** Of the maze's last serving. */
function sweetsToFinish(game: Nights): number {
  const percent = hasGate(game) ? game.tuning.wisps!.gatePercent : 100;
  return Math.ceil((game.sweetsAtStart * percent) / 100);
}

/** Of each one before that. */
export function sweetsPerServing(game: Nights): number {
  return percentOf(sweetsToFinish(game), game.tuning.together?.servingPercent ?? 100);
}

/** One for each hero. Someone who joins as the night is ending brings none. */
export function servingsToCome(game: Nights): number {
  const { heroes, servings, tuning, king } = game;
  if (heroes.length <= servings || !tuning.together || king) return 0;
  return game.sweetsAtStart - game.sweetsLeft < sweetsToFinish(game) ? heroes.length - servings : 0;
}

/** How many sweets the night asks for in all. */
export function sweetsNeeded(game: Nights): number {
  const more = game.servings - 1 + servingsToCome(game);
  return sweetsToFinish(game) + (more && more * sweetsPerServing(game));
}

export function sweetsStillNeeded(game: Nights): number {
  const more = servingsToCome(game);
  const ofThisOne = sweetsToFinish(game) - (game.sweetsAtStart - game.sweetsLeft);
  return Math.max(0, ofThisOne) + (more && more * sweetsPerServing(game));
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
