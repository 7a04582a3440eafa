/**
 * Where the tuning has `pounce`, the hunter marks the spot that a hero is running to, crouches, and
 * springs there over whatever is between. The mark never moves, so any change of course escapes it.
 */
import { DIRECTIONS, opposite } from '../../maze/direction';
import { gridDistance, type Tile } from '../../maze/maze';
import { costOf, isOpen, leadsTo, leapWay, WAYS } from '../../maze/moves';
import { hitHero, isAloft, touches } from '../collisions';
import { frightTicksLeft } from '../fright';
import { lanesOfHero } from '../hero';
import { centreOf, putOn, stepsToGo, stop, tileAhead, tileAt } from '../movement';
import { nearestHero } from '../targets';
import { STEPS_PER_TILE, STRIDE, type Tenths, type Ticks } from '../units';
import type { Hero, World } from '../world';
import type { NightsPlan } from './course';
import type { Hunt, Hunter } from './hunter';

export interface PounceTuning {
  /** In place of the hunter's usual times. */
  waitTicks: Ticks;
  sulkTicks: Ticks;
  /** Across plus down, to the mark. */
  reach: Tenths;
  /** The mark shows for these two together. */
  crouchTicks: Ticks;
  flightTicks: Ticks;
  windedTicks: Ticks;
  /** From one crouch to the next. */
  restTicks: Ticks;
}

export function isPouncing({ state }: Hunter): boolean {
  return state === 'crouching' || state === 'springing' || state === 'winded';
}

export function pounceFits({ maze, tuning }: NightsPlan, hunter: Hunter): boolean {
  if (!hunter.pounce) return !isPouncing(hunter);
  return tuning.pounce !== undefined && hunter.pounce.onto < maze.tiles.length;
}

/** Where it is about to land, and one step from there on the level. None, the rest of the time. */
export function tilesMarked({ hunter, board }: World & Partial<Pick<Hunt, 'hunter'>>): Tile[] {
  if (hunter?.state !== 'crouching' && hunter?.state !== 'springing') return [];
  const { onto } = hunter.pounce!;
  const level = DIRECTIONS.filter((dir) => costOf(board.lanes, onto, dir) === 1);
  return [onto, ...level.map((dir) => leadsTo(board.lanes, onto, dir))];
}

/** On a centre. Returns whether it did. */
export function crouchIfNear(world: World & Hunt, hunter: Hunter): boolean {
  const { clock, board } = world;
  const { pounce } = world.tuning;
  if (!pounce || hunter.state !== 'hunting' || clock < (hunter.pounce?.nextAt ?? 0)) return false;
  const prey = nearestHero(world, hunter);
  if (!prey) return false;
  const onto = tileRunTo(world, prey, pounce.crouchTicks + pounce.flightTicks);
  if (gridDistance(hunter, centreOf(board.maze, onto)) > pounce.reach) return false;
  stop(hunter);
  Object.assign(hunter, {
    state: 'crouching',
    until: clock + pounce.crouchTicks,
    ways: [],
    pounce: { onto, nextAt: clock + pounce.restTicks },
  });
  world.events.push({ type: 'hunter-crouched', tile: onto });
  return true;
}

/** Where a hero gets in that time by going straight on, and round any bend that leaves no choice. */
function tileRunTo(world: World, hero: Hero, ticks: Ticks): Tile {
  const lanes = lanesOfHero(world, hero);
  let [tile, dir] = [tileAhead(world.board.maze, hero), hero.dir];
  let steps = (ticks * world.tuning.heroSpeed) / STRIDE - stepsToGo(hero) * hero.effort;
  while (hero.effort > 0 && steps > 0) {
    const turns = DIRECTIONS.filter((it) => it !== opposite(dir) && isOpen(lanes, tile, it));
    const way = [leapWay(dir), dir, ...(turns.length === 1 ? turns : [])].find((it) =>
      isOpen(lanes, tile, it),
    );
    if (way === undefined) break;
    steps -= costOf(lanes, tile, way) * STEPS_PER_TILE;
    [tile, dir] = [leadsTo(lanes, tile, way), WAYS[way]!.dir];
  }
  return tile;
}

/** It stays on the tile that it sprang from until it lands, and touches nobody meanwhile. */
export function advancePounce(world: World & Hunt, hunter: Hunter, tempo: number): void {
  const { clock } = world;
  const { flightTicks, windedTicks } = world.tuning.pounce!;
  const { onto } = hunter.pounce!;
  if (hunter.state !== 'springing')
    for (const hero of world.heroes)
      if (touches(world, hero, hunter)) hitHero(world, hero, 'hunter');
  if ((clock * tempo) % 100 >= tempo) hunter.until++;
  if (clock < hunter.until || world.phase !== 'playing') return;

  if (hunter.state === 'winded') hunter.state = 'hunting';
  else if (hunter.state === 'crouching') {
    Object.assign(hunter, { state: 'springing', until: clock + flightTicks });
    world.events.push({ type: 'hunter-sprang', tile: onto });
  } else {
    if (frightTicksLeft(world) === 0) strike(world);
    putOn(hunter, world.board.maze, onto);
    Object.assign(hunter, { state: 'winded', until: clock + windedTicks });
    world.events.push({ type: 'hunter-landed', tile: onto });
  }
}

function strike(world: World & Hunt): void {
  const marked = tilesMarked(world);
  for (const hero of world.heroes) {
    const isBelow = marked.includes(tileAt(world.board.maze, hero)) && !isAloft(hero);
    if (isBelow && hero.caughtAt === null) hitHero(world, hero, 'hunter');
  }
}
