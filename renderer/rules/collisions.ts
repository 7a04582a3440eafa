/** Asked after every single step, so that no two actors can swap places unnoticed. */
import type { Maze, Point } from '../maze/maze';
import { sendHome } from './crypt';
import { neighboursOf, occupy, type Occupancy } from './occupancy';
import { award } from './score';
import { BOX_SIZE, POINTS, SHRUG_TICKS } from './tuning';
import { STEPS_PER_TILE, type Tenths } from './units';
import { enterPhase, type Actor, type Ghost, type Hero, type World } from './world';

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

/** Someone in the middle of a leap meets only others who are in the air. */
export function touches({ board }: World, hero: Hero, other: Actor): boolean {
  return boxesOverlap(board.maze, hero, other) && canMeet(hero, other);
}

function canMeet(hero: Hero, other: Actor): boolean {
  return hero.caughtAt === null && isAloft(hero) === isAloft(other);
}

export function isAloft({ leapSteps, stepsLeapt }: Actor): boolean {
  return Math.min(stepsLeapt, leapSteps - stepsLeapt) >= STEPS_PER_TILE / 2;
}

/**
 * Most pairs are told apart by x alone, so these two ask that first. They count, where `for…of` would
 * make them too long for V8 to inline in every step.
 */
export function collideHero(world: World, hero: Hero): void {
  const { occupancy, ghosts } = world;
  const near = occupancy ? ghostsNear(occupancy, ghosts, hero) : ghosts;
  const wrapsAt = world.board.maze.width * STEPS_PER_TILE;
  for (let i = 0; i < near.length; i++) {
    const ghost = near[i]!;
    if (spansOverlap(hero.x, ghost.x, wrapsAt)) collide(world, hero, ghost);
  }
}

export function collideGhost(world: World, ghost: Ghost): void {
  const { occupancy, heroes } = world;
  const near = occupancy ? heroesNear(occupancy, heroes, ghost) : heroes;
  const wrapsAt = world.board.maze.width * STEPS_PER_TILE;
  for (let i = 0; i < near.length; i++) {
    const hero = near[i]!;
    if (spansOverlap(hero.x, ghost.x, wrapsAt)) collide(world, hero, ghost);
  }
}

function collide(world: World, hero: Hero, ghost: Ghost): void {
  if (touches(world, hero, ghost)) meet(world, hero, ghost);
}

/** The broad phase. It also notes where the hero now is, which keeps the occupancy true. */
function ghostsNear(occupancy: Occupancy, ghosts: readonly Ghost[], hero: Hero): Ghost[] {
  occupy(occupancy.heroes, hero.seat, hero);
  return neighboursOf(occupancy.ghosts, hero).map((index) => ghosts[index]!);
}

function heroesNear(occupancy: Occupancy, heroes: readonly Hero[], ghost: Ghost): Hero[] {
  occupy(occupancy.ghosts, ghost.index, ghost);
  const seats = neighboursOf(occupancy.heroes, ghost);
  return heroes.filter(({ seat }) => seats.includes(seat));
}

export function isHarmless({ state }: Ghost): boolean {
  return state === 'eyes' || state === 'reviving' || state === 'perched';
}

/** Out in the maze, and able to catch a hero. */
export function isDangerous({ state, frightened }: Ghost): boolean {
  return state === 'roaming' && !frightened;
}

function meet(world: World, hero: Hero, ghost: Ghost): void {
  const [ownWay] = world.schedule.meet;
  if (ownWay) return ownWay(hero, ghost);
  if (world.phase !== 'playing' || isHarmless(ghost)) return;
  if (ghost.frightened) return bite(world, hero, ghost);
  hitHero(world, hero, 'ghost');
  if (hero.caughtAt !== null && ghost.seat !== null)
    world.players[ghost.seat]!.score += POINTS.catch;
}

export function bite(world: World, hero: Hero, ghost: Ghost): void {
  const { bitePoints, biteFreezeTicks } = world.tuning;
  const run = Math.min(world.bitesThisFright++, bitePoints.length - 1);
  const points = bitePoints[run]!;
  const at = { x: ghost.x, y: ghost.y };
  award(world, hero, points);
  world.events.push({ type: 'ghost-bitten', seat: hero.seat, ghost: ghost.index, at, points, run });
  sendHome(world, ghost);
  if (biteFreezeTicks > 0) enterPhase(world, 'bite');
}

/** Alone, on the last life, or with nobody left to come to the rescue, everything stops. */
export function hitHero(world: World, hero: Hero, by: string): void {
  if (world.phase !== 'playing' || world.clock < hero.safeUntil) return;
  const { seat, x, y } = hero;
  if (hero.isTough) {
    hero.isTough = false;
    return shrugOff(world, hero);
  }
  if (world.schedule.spares?.some((spares) => spares(hero))) return;
  hero.caughtAt = world.tick;
  world.events.push({ type: 'hero-caught', seat, at: { x, y }, by });
  const isLastStanding = world.heroes.every(({ caughtAt }) => caughtAt !== null);
  if (!world.countsLives || (world.rescueTicks > 0 && !isLastStanding)) return;
  world.lives--;
  if (world.heroes.length === 1 || world.rescueTicks > 0 || world.lives === 0)
    enterPhase(world, 'death');
}

export function shrugOff(world: World, hero: Hero): void {
  hero.safeUntil = world.clock + SHRUG_TICKS;
  world.events.push({ type: 'hero-shrugged', seat: hero.seat, at: { x: hero.x, y: hero.y } });
}

/** Caught, and no life lost for it yet. */
export function awaitsRescue({ rescueTicks, phase }: World, { caughtAt }: Hero): boolean {
  return caughtAt !== null && rescueTicks > 0 && phase !== 'death' && phase !== 'lost';
}
