/**
 * How a bot gets about without being caught. Once a tile it asks, of each way on: how far could I
 * run before something could cut me off, and how near is something that I want?
 */
import type { Board } from '../maze/board';
import { TILE, type Tile } from '../maze/maze';
import { costOf, exitsOf, leadsTo, type Lanes } from '../maze/moves';
import type { Command } from '../rules/command';
import { frightTicksLeft } from '../rules/fright';
import { lanesOfHero } from '../rules/hero';
import { stepsToGo, tileAhead, tileAt, tileBehind } from '../rules/movement';
import { seconds, STEPS_PER_TILE, type Speed } from '../rules/units';
import { hasFood, type Actor, type Ghost, type Hero, type World } from '../rules/world';
import { Flood } from './flood';
import { commandToTake, turnsRound } from './steering';

/** Distances are in movement points. */
const SIGHT = 16;
/** A way with this much free running is safe enough to be judged on what it leads to. */
const ROOM_ENOUGH = 9;
const SAFETY_MARGIN = 1.5;
/** A frightened ghost is worth a detour of this length. */
const PREY_APPEAL = 5;
/** Turning round has to be better by this much, or the bot would dither. */
const REVERSAL_COST = 0.5;
const FRIGHT_TOO_SHORT = seconds(0.7);

export interface Aims {
  /** Worth going to, if it is in sight. */
  wants(tile: Tile): boolean;
  /** The way to take when nothing in sight is wanted. */
  wayOnward(from: Tile): number | undefined;
  /** A danger other than the ghosts. */
  stalker?: { actor: Actor; lanes: Lanes; speed: Speed };
}

interface Option {
  way: number;
  /** How far there is to run. */
  room: number;
  /** How far it is to the nearest thing wanted. */
  toWanted: number;
  /** How far the nearest danger is from the first tile. */
  clearance: number;
}

export class Runner {
  private readonly ghosts: Flood;
  private readonly stalker: Flood;
  private readonly reach: Flood;
  private plan: { from: Tile; way: number | undefined } | null = null;

  constructor({ lanes: { tileCount } }: Board) {
    [this.ghosts, this.stalker, this.reach] = [
      new Flood(tileCount),
      new Flood(tileCount),
      new Flood(tileCount),
    ];
  }

  commandFor(world: World, hero: Hero, aims: Aims): Command {
    if (world.phase !== 'playing' || hero.caughtAt !== null) {
      this.plan = null;
      return {};
    }
    const from = tileAhead(world.board.maze, hero);
    if (this.plan?.from !== from || hero.effort === 0) {
      this.plan = { from, way: this.chooseWay(world, hero, from, aims) };
    }
    return commandToTake(hero, this.plan.way);
  }

  private chooseWay(world: World, hero: Hero, from: Tile, aims: Aims): number | undefined {
    const prey = this.lookAround(world, aims);
    const { heroSpeed, ghostSpeed } = world.tuning;
    // When danger can be on a tile, in the distance that the hero covers in that time.
    const dangerAt = (tile: Tile): number =>
      Math.min(
        (this.ghosts.distanceTo(tile) * heroSpeed) / ghostSpeed,
        (this.stalker.distanceTo(tile) * heroSpeed) / (aims.stalker?.speed ?? 1),
      );
    const options = exitsOf(lanesOfHero(world, hero), from).map((way) =>
      this.weigh(world, hero, from, way, dangerAt, (tile) =>
        prey.has(tile) ? -PREY_APPEAL : aims.wants(tile) ? 0 : Infinity,
      ),
    );

    const mostRoom = Math.max(...options.map(({ room }) => room));
    const safest = options.filter(({ room }) => room === mostRoom);
    const best = safest.toSorted((a, b) => a.toWanted - b.toWanted || b.clearance - a.clearance)[0];
    const onward = best?.toWanted === Infinity && mostRoom > 0 ? aims.wayOnward(from) : undefined;
    const way = safest.some((option) => option.way === onward) ? onward : best?.way;

    const finishesFirst = aims.wants(from) && dangerAt(from) > 2 * SAFETY_MARGIN;
    return way !== undefined && turnsRound(hero, way) && finishesFirst ? undefined : way;
  }

  /** Works out where danger can get to, and returns the tiles of ghosts that can be bitten. */
  private lookAround(world: World, { stalker }: Aims): Set<Tile> {
    const { maze, cryptLanes } = world.board;
    const inSight = (_: Tile, distance: number): boolean => distance <= 2 * SIGHT;
    const isPrey = (ghost: Ghost): boolean =>
      ghost.frightened && frightTicksLeft(world) > FRIGHT_TOO_SHORT;
    const threats = world.ghosts.filter((g) => g.state !== 'eyes' && g.effort > 0 && !isPrey(g));
    // A ghost does not turn back, so the tile that it is leaving is a wall to the search.
    const left = new Set(threats.map((ghost) => tileBehind(maze, ghost)));
    this.ghosts.clear();
    for (const ghost of threats) this.ghosts.add(tileAhead(maze, ghost), pointsToGo(ghost));
    this.ghosts.spread(
      cryptLanes,
      0,
      (tile, distance) => inSight(tile, distance) && !(distance < 2 && left.has(tile)),
    );

    this.stalker.clear();
    if (stalker) {
      this.stalker.add(tileAhead(maze, stalker.actor), pointsToGo(stalker.actor));
      this.stalker.spread(stalker.lanes, 0, inSight);
    }
    return new Set(world.ghosts.filter(isPrey).map((ghost) => tileAt(maze, ghost)));
  }

  private weigh(
    world: World,
    hero: Hero,
    from: Tile,
    way: number,
    dangerAt: (tile: Tile) => number,
    detourFor: (tile: Tile) => number,
  ): Option {
    const lanes = lanesOfHero(world, hero);
    const getsThereFirst = (tile: Tile, distance: number): boolean =>
      distance + SAFETY_MARGIN < dangerAt(tile);
    const first = leadsTo(lanes, from, way);
    const isBack = turnsRound(hero, way);
    const lead = isBack ? -pointsToGo(hero) : pointsToGo(hero);
    const toFirst = lead + costOf(lanes, from, way);
    const option = {
      way,
      room: 0,
      toWanted: Infinity,
      clearance: Math.min(dangerAt(first) - toFirst, SIGHT),
    };
    if (!getsThereFirst(first, toFirst) || !(isBack || getsThereFirst(from, lead))) return option;

    const { reach } = this;
    reach.clear();
    reach.add(from, lead);
    reach.add(first, toFirst);
    reach.spread(lanes, 1, (tile, distance) => distance <= SIGHT && getsThereFirst(tile, distance));
    // Measured from where the hero really is, so that turning round does not change the answer.
    for (let i = isBack ? 1 : 0; i < reach.reached.length; i++) {
      const tile = reach.reached[i]!;
      const distance = reach.distanceTo(tile);
      // A pumpkin turns the tables, and where nothing is about a dead end is no trap.
      const isRefuge =
        (hasFood(world, tile) && world.board.maze.tiles[tile] === TILE.pumpkin) ||
        getsThereFirst(from, 2 * distance + ROOM_ENOUGH);
      option.room = Math.max(option.room, isRefuge ? ROOM_ENOUGH : Math.min(distance, ROOM_ENOUGH));
      option.toWanted = Math.min(
        option.toWanted,
        distance + detourFor(tile) + (isBack ? REVERSAL_COST : 0),
      );
    }
    return option;
  }
}

function pointsToGo(actor: Actor): number {
  return (stepsToGo(actor) * actor.effort) / STEPS_PER_TILE;
}
