/** How a bot gets about without being caught: it chooses a way once a move, and presses for it. */
import type { Board } from '../maze/board';
import type { Tile } from '../maze/maze';
import type { Command } from '../rules/command';
import { stepsToGo, tileAhead } from '../rules/movement';
import type { Tenths } from '../rules/units';
import type { Hero, World } from '../rules/world';
import { Flood } from './flood';
import { Lookahead, type Aims } from './lookahead';
import { commandToTake } from './steering';

export type { Aims };

/** As late as is sure to leave a tick for pressing the turn, so that the news is fresh. */
const DECIDES_WITHIN: Tenths = 4;

export class Runner {
  private readonly stalked: Flood;
  private plan: { from: Tile; way: number | undefined } | null = null;

  constructor({ lanes: { tileCount } }: Board) {
    this.stalked = new Flood(tileCount);
  }

  commandFor(world: World, hero: Hero, aims: Aims): Command {
    if (world.phase !== 'playing' || hero.caughtAt !== null || stepsToGo(hero) > DECIDES_WITHIN) {
      this.plan = null;
      return {};
    }
    const from = tileAhead(world.board.maze, hero);
    if (this.plan?.from !== from || hero.effort === 0) {
      this.plan = { from, way: new Lookahead(world, hero, aims, this.stalked).bestWay(from) };
    }
    return commandToTake(hero, this.plan.way);
  }
}
