/** The Hollow King never leaves his throne. Only saved wisps hurt him, and his fire spares nobody. */
import { TILE, tilesOfKind, type Tile } from '../../../maze/maze';
import { pick } from '../../../maze/random';
import { hitHero, isAloft } from '../../collisions';
import { sendHome } from '../../crypt';
import { centreOf, tileAt } from '../../movement';
import { layFood } from '../../pickups';
import { award } from '../../score';
import { percentOf } from '../../units';
import { landmarksOf } from '../landmarks';
import { restock, wispsAbout } from '../restock';
import type { Fire, King, Nights } from '../state';
import { stopTime } from '../wisps/pouring';
import { ATTACKS } from './attacks';

/** Without wisps and a pumpkin he could not be beaten, and is only a statue. */
export function enthrone(game: Nights): void {
  const {
    tuning,
    board: { maze },
  } = game;
  const reigns =
    tuning.king &&
    landmarksOf(maze).throne !== undefined &&
    game.wisps.length > 0 &&
    maze.tiles.includes(TILE.pumpkin);
  game.king = reigns ? { phase: 0, wounds: 0, fires: [], attacksAt: 0, barrenTicks: 0 } : null;
}

export function calmKing({ king, clock, tuning }: Nights): void {
  if (!king || hasFallen(king)) return;
  king.fires = [];
  king.attacksAt = clock + tuning.king!.attackTicks[king.phase]!;
}

export function hasFallen({ phase }: King): boolean {
  return phase === ATTACKS.length;
}

export function isBurning({ clock }: Nights, { burnsAt }: Fire): boolean {
  return clock >= burnsAt;
}

/** To end a phase. A small maze has only so many to give, and a party needs more. */
export function woundsNeeded({ tuning, board, heroes }: Nights, phase: number): number {
  const alone = Math.min(tuning.king!.wounds[phase] ?? 0, landmarksOf(board.maze).beds.length);
  return percentOf(alone, 100 + (heroes.length - 1) * (tuning.together?.woundsPercent ?? 0));
}

/** On any tick, since wisps go on pouring through a freeze. */
export function woundKing(game: Nights, king: King): void {
  const count = game.events.filter(({ type }) => type === 'wisp-saved').length;
  if (count === 0 || hasFallen(king)) return;
  king.wounds += count;
  game.events.push({ type: 'king-hurt', tile: throneOf(game) });
}

/** Wounded enough for this phase to end, as soon as no more wisps are pouring. */
export function isBroken(game: Nights, king: King): boolean {
  return king.wounds > 0 && king.wounds >= woundsNeeded(game, king.phase);
}

export function advanceKing(game: Nights, king: King): void {
  if (game.pours.length === 0 && isBroken(game, king)) return endPhase(game, king);
  restockForParty(game, king);
  attackIfDue(game, king);
  growPumpkinIfNeeded(game, king);
  burn(game, king);
}

function throneOf({ board }: Nights): Tile {
  return landmarksOf(board.maze).throne!;
}

/** A party may need more wisps than the maze holds at one time. */
function restockForParty(game: Nights, king: King): void {
  if (game.heroes.length === 1 || game.pours.length > 0 || !game.tuning.together) return;
  const about = wispsAbout(game).length;
  const isShort = about < woundsNeeded(game, king.phase) - king.wounds;
  if (!isShort || 2 * about > landmarksOf(game.board.maze).beds.length) return;
  restock(game);
  game.events.push({ type: 'maze-restocked' });
}

function attackIfDue(game: Nights, king: King): void {
  const { attackTicks, warnTicks } = game.tuning.king!;
  if (game.clock < king.attacksAt) return;
  king.attacksAt = game.clock + attackTicks[king.phase]!;
  const tiles = [...new Set(ATTACKS[king.phase]!(game, pick(game.random, game.heroes)))];
  king.fires.push({ tiles, burnsAt: game.clock + warnTicks });
  game.events.push({ type: 'king-warned', tile: throneOf(game) });
}

function burn(game: Nights, king: King): void {
  const { maze } = game.board;
  king.fires = king.fires.filter(
    ({ burnsAt }) => game.clock < burnsAt + game.tuning.king!.burnTicks,
  );
  for (const { tiles, burnsAt } of king.fires.filter((fire) => isBurning(game, fire))) {
    if (game.clock === burnsAt) game.events.push({ type: 'king-struck', tiles });
    for (const ghost of game.ghosts)
      if (ghost.state === 'roaming' && tiles.includes(tileAt(maze, ghost))) sendHome(game, ghost);
    for (const hero of game.heroes)
      if (hero.caughtAt === null && !isAloft(hero) && tiles.includes(tileAt(maze, hero)))
        hitHero(game, hero, 'keeper');
  }
}

function growPumpkinIfNeeded(game: Nights, king: King): void {
  const hasWisps = game.lines.some(
    ({ leader, members }) => leader === 'hero' && members.length > 0,
  );
  king.barrenTicks = hasWisps && !game.food.includes(TILE.pumpkin) ? king.barrenTicks + 1 : 0;
  if (king.barrenTicks <= game.tuning.king!.regrowTicks) return;
  const tile = pick(game.random, tilesOfKind(game.board.maze, TILE.pumpkin));
  layFood(game, tile, TILE.pumpkin);
  game.events.push({ type: 'pumpkin-regrown', tile });
}

/** Wounds beyond what a phase needs count towards the next, but no phase is skipped. */
function endPhase(game: Nights, king: King): void {
  const { rageTicks, points } = game.tuning.king!;
  const tile = throneOf(game);
  const spare = king.wounds - woundsNeeded(game, king.phase++);
  king.fires = [];
  if (hasFallen(king)) {
    for (const wisp of game.wisps)
      Object.assign(wisp, centreOf(game.board.maze, tile), { state: 'saved' });
    game.lines = [];
    for (const hero of game.heroes) award(game, hero, Math.floor(points / game.heroes.length));
    game.events.push({ type: 'king-fell', tile, points });
    return;
  }
  king.wounds = Math.min(spare, woundsNeeded(game, king.phase) - 1);
  restock(game);
  calmKing(game);
  stopTime(game, rageTicks);
  game.events.push({ type: 'king-enraged', tile });
}
