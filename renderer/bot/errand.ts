import { finderFor } from '../maze/board';
import type { Tile } from '../maze/maze';
import type { Route } from '../maze/route-finder';
import { BUILDS } from '../rules/builds';
import type { Command } from '../rules/command';
import { tileAhead } from '../rules/movement';
import type { Hero, World } from '../rules/world';
import { commandToTake } from './steering';

/** "Go there": the cheapest route to a tile, followed with the same commands as a person gives. */
export class Errand {
  readonly goal: Tile;
  private route: Route | null = null;
  /** Finding that there is no way takes a search of the whole maze, so it is done only once. */
  private isHopeless = false;

  constructor(goal: Tile) {
    this.goal = goal;
  }

  /** What is left of the route, from the centre ahead of the hero. `null` if there is no way. */
  routeFor(world: World, hero: Hero): Route | null {
    const { board, players } = world;
    const from = tileAhead(board.maze, hero);
    const done = this.route?.path.indexOf(from) ?? -1;
    if (done === 0 || this.isHopeless) return this.route;
    const finder = finderFor(board, BUILDS[players[hero.seat]!.build].abilities);
    this.route = done > 0 ? finder.restOf(this.route!, done) : finder.find(from, this.goal).route;
    this.isHopeless = !this.route;
    return this.route;
  }

  /** `null` once the hero is standing on the goal, or cannot get there. */
  commandFor(world: World, hero: Hero): Command | null {
    const route = this.routeFor(world, hero);
    if (!route || (route.ways.length === 0 && hero.effort === 0)) return null;
    return commandToTake(hero, route.ways[0]);
  }
}
