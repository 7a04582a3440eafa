/** A stand-in keeps to one chore until it is done, or until something happens that changes things. */
import { directionTable, type DirectionTable } from '../../../maze/direction-table';
import type { Tile } from '../../../maze/maze';
import { leadsTo } from '../../../maze/moves';
import type { GameEvent } from '../../../rules/events';
import { tileAt } from '../../../rules/movement';
import { seconds, type Ticks } from '../../../rules/units';
import { hasFood, type Hero } from '../../../rules/world';
import { hearthsOf } from '../rules/hearths';
import { TRIPS, type Order } from '../rules/kinds';
import type { Harvest } from '../rules/state';
import { nextChore, type Chore } from './chores';
import type { Plan } from './plans';
import { least } from './sites';

/** How long it eats sweets before thinking again, and how long it keeps at one chore. */
const GRAZING_TICKS = seconds(3);
const PATIENCE_TICKS = seconds(25);
/** In parcels: a trip has to save this much walking. */
const WORTH_A_FARE = 25;
const NEWS: readonly GameEvent['type'][] = ['ready', 'beacon-lit', 'wrecked', 'ember-gathered'];

export class Intent {
  /** `null` while it has nothing to do but eat sweets. */
  chore: Chore | null = null;
  /** To the chore; with none, to the nearest food. */
  table!: DirectionTable;
  /** On the play clock. */
  private until: Ticks = 0;
  private readonly plan: Plan;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** Once a tick. Returns what there is to order here and now, if anything. */
  pursue(game: Harvest, hero: Hero): Order | undefined {
    const here = tileAt(game.land.maze, hero);
    if (game.clock >= this.until || game.events.some((event) => this.isNews(event)))
      this.think(game, here);
    if (this.chore?.tile !== here || game.phase !== 'playing') return undefined;
    this.until = 0;
    return this.chore.order;
  }

  private isNews(event: GameEvent): boolean {
    if (event.type !== 'collected') return NEWS.includes(event.type);
    return event.tile === this.chore?.tile && !this.chore.order;
  }

  private think(game: Harvest, here: Tile): void {
    const { lanes, outdoors } = game.board;
    const chore = (this.chore = nextChore(game, this.plan, here));
    const goals = chore ? [chore.tile] : outdoors.filter((tile) => hasFood(game, tile));
    this.table = directionTable(lanes, goals);
    this.until = game.clock + (chore ? PATIENCE_TICKS : GRAZING_TICKS);
    if (chore) this.takeTripIfQuicker(game, here);
  }

  private takeTripIfQuicker(game: Harvest, here: Tile): void {
    const { market } = game.tuning;
    if (!market || game.stock.sweets < market.travel.price) return;
    const { cost } = this.table;
    const hearths = hearthsOf(game).slice(0, TRIPS.length);
    const to = least(hearths, (tile) => cost[tile]!)!;
    const saved = cost[here]! - cost[to]! - WORTH_A_FARE;
    if (saved <= 0) return;
    const toHearth = directionTable(game.board.lanes, hearths);
    if (toHearth.cost[here]! >= saved) return;
    let from = here;
    while (toHearth.cost[from]! > 0) from = leadsTo(game.board.lanes, from, toHearth.way[from]!);
    this.chore = { tile: from, order: TRIPS[hearths.indexOf(to)] };
    this.table = directionTable(game.board.lanes, [from]);
  }
}
