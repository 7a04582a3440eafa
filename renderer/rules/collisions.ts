/** Asked after every single step, so that no two actors can swap places unnoticed. */
import type { Maze, Point } from '../maze/maze';
import { sendHome } from './crypt';
import { stop } from './movement';
import { award } from './score';
import { BOX_SIZE, POINTS } from './tuning';
import { STEPS_PER_TILE, type Tenths } from './units';
import { enterPhase, type Ghost, type Hero, type World } from './world';

export function boxesOverlap({ width, height }: Maze, a: Point, b: Point): boolean {
  return (
    spansOverlap(a.x, b.x, width * STEPS_PER_TILE) &&
    spansOverlap(a.y, b.y, height * STEPS_PER_TILE)
  );
}

/** The two ends of a tunnel are next to each other. */
function spansOverlap(a: Tenths, b: Tenths, wrapsAt: Tenths): boolean {
  const apart = Math.abs(a - b);
  return apart < BOX_SIZE || wrapsAt - apart < BOX_SIZE;
}

export function collideHero(world: World, hero: Hero): void {
  const { maze } = world.board;
  for (const ghost of world.ghosts) if (boxesOverlap(maze, hero, ghost)) meet(world, hero, ghost);
}

export function collideGhost(world: World, ghost: Ghost): void {
  const { maze } = world.board;
  for (const hero of world.heroes) if (boxesOverlap(maze, hero, ghost)) meet(world, hero, ghost);
}

function meet(world: World, hero: Hero, ghost: Ghost): void {
  if (world.phase !== 'playing' || hero.caughtAt !== null) return;
  if (ghost.state === 'eyes' || ghost.state === 'reviving') return;
  if (ghost.frightened) bite(world, hero, ghost);
  else if (world.clock >= hero.safeUntil) catchHero(world, hero, ghost);
}

function bite(world: World, hero: Hero, ghost: Ghost): void {
  const run = Math.min(world.bitesThisFright++, POINTS.bites.length - 1);
  const points = POINTS.bites[run]!;
  const at = { x: ghost.x, y: ghost.y };
  award(world, hero, points);
  world.events.push({ type: 'ghost-bitten', seat: hero.seat, ghost: ghost.index, at, points, run });
  sendHome(world, ghost);
  enterPhase(world, 'bite');
}

/** Alone, or on the last life, everything stops. Otherwise the others play on. */
function catchHero(world: World, hero: Hero, ghost: Ghost): void {
  hero.caughtAt = world.tick;
  stop(hero);
  world.lives--;
  if (ghost.seat !== null) world.players[ghost.seat]!.score += POINTS.catch;
  world.events.push({ type: 'hero-caught', seat: hero.seat, at: { x: hero.x, y: hero.y } });
  if (world.heroes.length === 1 || world.lives === 0) enterPhase(world, 'death');
}
