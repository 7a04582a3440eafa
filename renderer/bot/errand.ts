import { finderFor, type Board } from '../maze/board';
import type { Tile } from '../maze/maze';
import type { Route } from '../maze/route-finder';
import { BUILDS } from '../rules/builds';
import type { Command } from '../rules/command';
import { stepsIntoMove, tileAhead, tileEntered } from '../rules/movement';
import { LATE_TURN_STEPS } from '../rules/tuning';
import type { Hero, World } from '../rules/world';
import { commandToTake, turnsRound } from './steering';

/** "Go there": the cheapest route to a tile, followed with the same commands as a person gives. */
export class Errand {
  readonly goal: Tile;
  private route: Route | null = null;
  /** Finding that there is no way takes a search of the whole maze, so it is done only once. */
  private isHopeless = false;
  /** What those two were worked out on. It is replaced when tiles change. */
  private board: Board | null = null;

  constructor(goal: Tile) {
    this.goal = goal;
  }

  /** What is left of the route, from the centre ahead of the hero. `null` if there is no way. */
  routeFor(world: World, hero: Hero): Route | null {
    const { board, players } = world;
    if (board !== this.board) Object.assign(this, { board, route: null, isHopeless: false });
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
    const [way] = route.ways;
    if (way !== undefined && turnsRound(hero, way)) {
      // Pressed now, the way on from the far end of a passage would turn the hero round short of it.
      if (route.path[0] !== tileEntered(world.board.maze, hero)) return { halts: true };
      // Any sooner, the hero would be back over the centre before being told what to do there.
      if (stepsIntoMove(hero) <= LATE_TURN_STEPS) return {};
    }
    return commandToTake(hero, way);
  }
}
