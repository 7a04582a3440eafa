import type { Tile } from '../maze/maze';
import { costOf, leadsTo, type Lanes } from '../maze/moves';

/** A search outward that can be run again and again at the cost of the tiles it visits. */
export class Flood {
  /** Roughly nearest first. A tile reached again by a cheaper way comes twice. */
  private readonly reached: Tile[] = [];
  private readonly distances: Float64Array;

  constructor(tileCount: number) {
    this.distances = new Float64Array(tileCount).fill(Infinity);
  }

  /** In movement points; infinite for a tile not reached. */
  distanceTo(tile: Tile): number {
    return this.distances[tile]!;
  }

  /** Starts afresh from a tile that is already `lead` away, and goes no farther than `range`. */
  spread(lanes: Lanes, start: Tile, lead: number, range: number): void {
    for (const tile of this.reached) this.distances[tile] = Infinity;
    this.reached.length = 0;
    this.add(start, lead);
    for (const tile of this.reached) {
      for (let way = 0; way < lanes.wayCount; way++) {
        const cost = costOf(lanes, tile, way);
        const distance = this.distanceTo(tile) + cost;
        if (cost > 0 && distance <= range) this.add(leadsTo(lanes, tile, way), distance);
      }
    }
  }

  private add(tile: Tile, distance: number): void {
    if (distance >= this.distanceTo(tile)) return;
    this.reached.push(tile);
    this.distances[tile] = distance;
  }
}
