/**
 * A fair player. Once a tile it asks, of each way on: how far could I run before a ghost could cut
 * me off, and how near is something worth eating? It sees only what is on the screen.
 */
import type { Board } from '../maze/board';
import { opposite, type Direction } from '../maze/direction';
import { directionTable, wayFrom, type DirectionTable } from '../maze/direction-table';
import { TILE, type Tile } from '../maze/maze';
import { costOf, exitsOf, leadsTo } from '../maze/moves';
import type { Command, Seat } from '../rules/command';
import { frightTicksLeft } from '../rules/fright';
import { isAtCentre, stepsPastCentre, tileAhead, tileAt } from '../rules/movement';
import { LATE_TURN_STEPS } from '../rules/tuning';
import { seconds, STEPS_PER_TILE } from '../rules/units';
import { hasFood, type Actor, type Ghost, type Hero, type World } from '../rules/world';
import { Flood } from './flood';

/** Distances are in tiles. */
const SIGHT = 16;
/** A way with this much free running is safe enough to be judged on its food alone. */
const ROOM_ENOUGH = 9;
const SAFETY_MARGIN = 1.2;
/** A frightened ghost is worth a detour of this length. */
const PREY_APPEAL = 10;
/** Turning round has to be better by this much, or the bot would dither. */
const REVERSAL_COST = 0.5;
const FRIGHT_TOO_SHORT = seconds(0.7);

interface Senses {
  board: Board;
  ghosts: Flood;
  hero: Flood;
  /** The way to sweets beyond sight; worked out again when it leads to an empty tile. */
  farSweets: DirectionTable | null;
}

export function createBot(seat: Seat): (world: World) => Command {
  let senses: Senses | null = null;
  let plan: { from: Tile; dir: Direction | undefined } | null = null;

  return (world) => {
    const hero = world.heroes.find((candidate) => candidate.seat === seat);
    if (!hero || world.phase !== 'playing') {
      plan = null;
      return {};
    }
    const { board } = world;
    if (senses?.board !== board) {
      const { tileCount } = board.lanes;
      senses = { board, ghosts: new Flood(tileCount), hero: new Flood(tileCount), farSweets: null };
    }

    const from = tileAhead(board.maze, hero);
    if (plan?.from !== from || hero.effort === 0) {
      plan = { from, dir: chooseWay(world, hero, from, senses) };
    }
    // Pressed too soon, a turn meant for the next centre would count as late for the last.
    const isTooSoon = !isAtCentre(hero) && stepsPastCentre(hero) <= LATE_TURN_STEPS;
    const turnsRound = plan.dir === opposite(hero.dir);
    const eatsFirst =
      turnsRound && hasFood(world, from) && senses.ghosts.distanceTo(from) > 2 * SAFETY_MARGIN;
    return eatsFirst || (isTooSoon && !turnsRound) ? {} : { dir: plan.dir };
  };
}

function chooseWay(world: World, hero: Hero, from: Tile, senses: Senses): Direction | undefined {
  const { maze, lanes, cryptLanes } = world.board;
  const isPrey = (ghost: Ghost): boolean =>
    ghost.frightened && frightTicksLeft(world) > FRIGHT_TOO_SHORT;
  const prey = new Set<Tile>();
  senses.ghosts.clear();
  for (const ghost of world.ghosts) {
    if (ghost.state === 'eyes') continue;
    if (isPrey(ghost)) prey.add(tileAt(maze, ghost));
    else if (ghost.effort > 0) senses.ghosts.add(tileAhead(maze, ghost), tilesToCentre(ghost));
  }
  senses.ghosts.spread(cryptLanes, 0, (_, distance) => distance <= 2 * SIGHT);

  const ghostPace = world.tuning.ghostSpeed / world.tuning.heroSpeed;
  const getsThereFirst = (tile: Tile, distance: number): boolean =>
    distance * ghostPace + SAFETY_MARGIN < senses.ghosts.distanceTo(tile);

  const options = exitsOf(lanes, from).map((dir) => {
    const first = leadsTo(lanes, from, dir);
    const turnsRound = dir === opposite(hero.dir) && hero.effort > 0;
    const lead = turnsRound ? -tilesToCentre(hero) : tilesToCentre(hero);
    const toFirst = lead + costOf(lanes, from, dir);
    let room = 0;
    let toFood = Infinity;
    if (getsThereFirst(first, toFirst) && (turnsRound || getsThereFirst(from, lead))) {
      senses.hero.clear();
      senses.hero.add(from, lead);
      senses.hero.add(first, toFirst);
      senses.hero.spread(lanes, 1, (tile, far) => far <= SIGHT && getsThereFirst(tile, far));
      for (const tile of senses.hero.reached.slice(1)) {
        const distance = senses.hero.distanceTo(tile) - lead;
        const meal = hasFood(world, tile);
        // A pumpkin turns the tables, and where no ghost is about a dead end is no trap.
        const isRefuge =
          (meal && maze.tiles[tile] === TILE.pumpkin) ||
          getsThereFirst(from, 2 * distance + ROOM_ENOUGH);
        room = Math.max(room, isRefuge ? ROOM_ENOUGH : Math.min(distance, ROOM_ENOUGH));
        if (prey.has(tile)) toFood = Math.min(toFood, distance - PREY_APPEAL);
        else if (meal) toFood = Math.min(toFood, distance);
      }
    }
    const clearance = Math.min(senses.ghosts.distanceTo(first), SIGHT);
    return { dir, room, clearance, toFood: toFood + (turnsRound ? REVERSAL_COST : 0) };
  });

  const mostRoom = Math.max(...options.map(({ room }) => room));
  const safest = options.filter(({ room }) => room === mostRoom);
  const tastiest = safest.filter(({ toFood }) => toFood < Infinity);
  if (tastiest.length > 0) return tastiest.toSorted((a, b) => a.toFood - b.toFood)[0]!.dir;
  const onward = wayToFarSweets(world, from, senses);
  if (mostRoom > 0 && safest.some(({ dir }) => dir === onward)) return onward!;
  return safest.toSorted((a, b) => b.clearance - a.clearance)[0]?.dir;
}

function wayToFarSweets(world: World, from: Tile, senses: Senses): Direction | null {
  const { lanes, outdoors } = world.board;
  if (!senses.farSweets || !hasFood(world, endOfWay(senses.farSweets, world.board, from))) {
    const meals = outdoors.filter((tile) => hasFood(world, tile));
    senses.farSweets = directionTable(lanes, meals);
  }
  return wayFrom(senses.farSweets, from);
}

function endOfWay(table: DirectionTable, { lanes }: Board, from: Tile): Tile {
  let tile = from;
  for (let way = wayFrom(table, tile); way !== null; way = wayFrom(table, tile)) {
    tile = leadsTo(lanes, tile, way);
  }
  return tile;
}

function tilesToCentre(actor: Actor): number {
  return ((STEPS_PER_TILE - stepsPastCentre(actor)) % STEPS_PER_TILE) / STEPS_PER_TILE;
}
