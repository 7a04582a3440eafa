import type { Tile } from '../maze/maze';
import { costOf, leadsTo, type Lanes } from '../maze/moves';

/** A search outward that can be run again and again at the cost of the tiles it visits. */
export class Flood {
  /** The tiles reached, roughly nearest first. One reached again by a cheaper way comes twice. */
  readonly reached: Tile[] = [];
  private readonly distances: Float64Array;

  constructor(tileCount: number) {
    this.distances = new Float64Array(tileCount).fill(Infinity);
  }

  /** In movement points; infinite for a tile not reached. */
  distanceTo(tile: Tile): number {
    return this.distances[tile]!;
  }

  clear(): void {
    for (const tile of this.reached) this.distances[tile] = Infinity;
    this.reached.length = 0;
  }

  /** Marks a tile as reached, to be spread from. */
  add(tile: Tile, distance: number): void {
    if (distance >= this.distanceTo(tile)) return;
    this.reached.push(tile);
    this.distances[tile] = distance;
  }

  /** Spreads from all but the first `skip` tiles added, onto each tile that `enters` allows. */
  spread(lanes: Lanes, skip: number, enters: (tile: Tile, distance: number) => boolean): void {
    for (let i = skip; i < this.reached.length; i++) {
      const tile = this.reached[i]!;
      for (let way = 0; way < lanes.wayCount; way++) {
        const cost = costOf(lanes, tile, way);
        if (cost === 0) continue;
        const next = leadsTo(lanes, tile, way);
        const distance = this.distanceTo(tile) + cost;
        if (distance < this.distanceTo(next) && enters(next, distance)) this.add(next, distance);
      }
    }
  }
}
