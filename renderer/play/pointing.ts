import { Errand } from '../bot/errand';
import { turnsRound } from '../bot/steering';
import type { Tile } from '../maze/maze';
import { leadsTo, nearestGround } from '../maze/moves';
import type { Command, Seat } from '../rules/command';
import { lanesOfHero } from '../rules/hero';
import { strainsLeash } from '../rules/leash';
import type { Hero, World } from '../rules/world';
import type { Dressing } from '../view/frame';

/** "Go there": the pointer sends a hero to a tile, and shows the route beforehand. */
export class Pointing {
  private errand: Errand | null = null;
  private preview: Errand | null = null;
  private isStopping = false;
  private readonly heroIn: (world: World) => Hero | undefined;

  constructor(heroIn = (world: World): Hero | undefined => world.heroes[0]) {
    this.heroIn = heroIn;
  }

  hover({ board }: World, tile: Tile | null): void {
    const goal = tile === null ? null : nearestGround(board.maze, tile);
    if (goal !== this.preview?.goal) this.preview = goal === null ? null : new Errand(goal);
  }

  click(world: World, tile: Tile): void {
    this.stop();
    this.drag(world, tile);
  }

  /** Unlike a click, a drag over a wall leaves the hero going where it was. */
  drag({ board }: World, tile: Tile): void {
    const goal = nearestGround(board.maze, tile);
    if (goal === null || goal === this.errand?.goal) return;
    // A fresh search might choose another of several routes that cost the same.
    this.errand = goal === this.preview?.goal ? this.preview : new Errand(goal);
  }

  /** Ends any errand, and stops the hero at the next centre. */
  stop(): void {
    this.errand = null;
    this.isStopping = true;
  }

  /** `null` unless the pointer has the seat's hero. Any steering ends that, as does being caught. */
  commandFor(world: World, seat: Seat, steering: Command): Command | null {
    const hero = this.heroIn(world);
    if (hero?.seat !== seat) return null;
    const isInterrupted =
      steering.dir !== undefined || hero.caughtAt !== null || world.phase === 'cleared';
    if (isInterrupted) this.errand = this.preview = null;
    const command = this.errand?.commandFor(world, hero);
    if (command) return wouldStray(world, hero, this.errand!, command) ? { halts: true } : command;
    // Where no route leads, the hero would otherwise run on with nobody steering.
    if (this.errand) this.stop();
    this.isStopping &&= !isInterrupted && hero.effort > 0;
    return this.isStopping ? { halts: true } : null;
  }

  /** The route being followed, or else the one that a click would choose. */
  routeToShow(world: World): Dressing['route'] {
    const hero = this.heroIn(world);
    const route = hero && (this.errand ?? this.preview)?.routeFor(world, hero);
    if (!route || route.ways.length === 0) return undefined;
    return { ...route, isUnderWay: this.errand !== null };
  }
}

/**
 * The rules remember a turn that was asked for until they are asked for another, and run straight on
 * where a turn is forbidden. Halting prevents both, and costs nothing short of the next centre.
 */
function wouldStray(world: World, hero: Hero, errand: Errand, { dir }: Command): boolean {
  if (hero.effort === 0) return false;
  if (dir === undefined || dir === hero.dir) return world.players[hero.seat]!.wish !== null;
  const { path, ways } = errand.routeFor(world, hero)!;
  const next = leadsTo(lanesOfHero(world, hero), path[0]!, ways[0]!);
  return !turnsRound(hero, ways[0]!) && strainsLeash(world, hero, next);
}
