/**
 * Where the tuning has `pounce`, the hunter marks the spot that a hero is running to, crouches, and
 * springs there over whatever is between. The mark never moves, so any change of course escapes it.
 */
import { DIRECTIONS, opposite } from '../../maze/direction';
import { gridDistance, type Tile } from '../../maze/maze';
import { costOf, isOpen, leadsTo, leapWay, WAYS } from '../../maze/moves';
import { hitHero, isAloft, touches } from '../../rules/collisions';
import { frightTicksLeft } from '../../rules/fright';
import { lanesOfHero } from '../../rules/hero';
import { centreOf, putOn, stepsToGo, stop, tileAhead, tileAt } from '../../rules/movement';
import { nearestHero } from '../../rules/targets';
import { STEPS_PER_TILE, STRIDE, type Ticks } from '../../rules/units';
import type { Hero, World } from '../../rules/world';
import type { Hunt, Hunter, PounceTuning } from './state';

/** One that is under way. */
export interface Pounce extends PounceTuning {
  hunter: Hunter;
  onto: Tile;
}

export function isPouncing({ state }: Hunter): boolean {
  return state === 'crouching' || state === 'springing' || state === 'winded';
}

export function pounceOf({ tuning, state: { hunter } }: Hunt): Pounce | undefined {
  if (!tuning.pounce || !hunter?.pounce || !isPouncing(hunter)) return undefined;
  return { ...tuning.pounce, hunter, onto: hunter.pounce.onto };
}

/** Where it is about to land, and one step from there on the level. None, the rest of the time. */
export function tilesMarked(self: Hunt): Tile[] {
  const pounce = pounceOf(self);
  if (!pounce || pounce.hunter.state === 'winded') return [];
  const [{ onto }, { lanes }] = [pounce, self.world.board];
  const level = DIRECTIONS.filter((dir) => costOf(lanes, onto, dir) === 1);
  return [onto, ...level.map((dir) => leadsTo(lanes, onto, dir))];
}

export function snap(world: World, hunter: Hunter): void {
  for (const hero of world.heroes) if (touches(world, hero, hunter)) hitHero(world, hero, 'hunter');
}

/** On a centre. Returns whether it did. */
export function crouchIfNear({ world, tuning: { pounce } }: Hunt, hunter: Hunter): boolean {
  const { clock, board } = world;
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
export function advancePounce(self: Hunt, pounce: Pounce, tempo: number): void {
  const { world } = self;
  const { clock } = world;
  const { hunter, onto, flightTicks, windedTicks } = pounce;
  if (hunter.state !== 'springing') snap(world, hunter);
  if ((clock * tempo) % 100 >= tempo) hunter.until++;
  if (clock < hunter.until || world.phase !== 'playing') return;

  if (hunter.state === 'winded') hunter.state = 'hunting';
  else if (hunter.state === 'crouching') {
    Object.assign(hunter, { state: 'springing', until: clock + flightTicks });
    world.events.push({ type: 'hunter-sprang', tile: onto });
  } else {
    if (frightTicksLeft(world) === 0) strike(world, tilesMarked(self));
    putOn(hunter, world.board.maze, onto);
    Object.assign(hunter, { state: 'winded', until: clock + windedTicks });
    world.events.push({ type: 'hunter-landed', tile: onto });
  }
}

function strike(world: World, marked: readonly Tile[]): void {
  for (const hero of world.heroes) {
    const isBelow = marked.includes(tileAt(world.board.maze, hero)) && !isAloft(hero);
    if (isBelow && hero.caughtAt === null) hitHero(world, hero, 'hunter');
  }
}
