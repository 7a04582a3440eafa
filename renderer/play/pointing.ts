import { Errand } from '../bot/errand';
import type { Tile } from '../maze/maze';
import type { Command, Seat } from '../rules/command';
import type { World } from '../rules/world';
import type { Dressing } from '../view/frame';

/** "Go there": the pointer sends the first hero to a tile, and shows the route beforehand. */
export class Pointing {
  private errand: Errand | null = null;
  private preview: Errand | null = null;

  hover(tile: Tile | null): void {
    if (tile !== this.preview?.goal) this.preview = tile === null ? null : new Errand(tile);
  }

  send(tile: Tile): void {
    this.errand = new Errand(tile);
  }

  /** `null` unless the seat's hero is on an errand. Any steering ends one, as does being caught. */
  commandFor(world: World, seat: Seat, steering: Command): Command | null {
    const hero = world.heroes[0]!;
    if (hero.seat !== seat) return null;
    const isInterrupted =
      steering.dir !== undefined || hero.caughtAt !== null || world.phase === 'cleared';
    if (isInterrupted) this.errand = this.preview = null;
    const command = this.errand?.commandFor(world, hero) ?? null;
    if (!command) this.errand = null;
    return command;
  }

  routeToShow(world: World): Dressing['route'] {
    const errand = this.preview ?? this.errand;
    const route = errand?.routeFor(world, world.heroes[0]!);
    if (!route || route.ways.length === 0) return undefined;
    return { ...route, isUnderWay: errand!.goal === this.errand?.goal };
  }
}
