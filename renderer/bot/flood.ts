import { DIRECTIONS } from '../maze/direction';
import type { Tile } from '../maze/maze';
import { costOf, isOpen, leadsTo, type Lanes } from '../maze/moves';

/** A breadth-first search that can be run again and again at the cost of the tiles it visits. */
export class Flood {
  /** The tiles reached, nearest first. */
  readonly reached: Tile[] = [];
  private readonly distances: Float32Array;

  constructor(tileCount: number) {
    this.distances = new Float32Array(tileCount).fill(Infinity);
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
    if (this.distanceTo(tile) === Infinity) this.reached.push(tile);
    this.distances[tile] = Math.min(this.distanceTo(tile), distance);
  }

  /** Spreads from all but the first `skip` tiles added, onto each tile that `enters` allows. */
  spread(lanes: Lanes, skip: number, enters: (tile: Tile, distance: number) => boolean): void {
    for (let i = skip; i < this.reached.length; i++) {
      const tile = this.reached[i]!;
      for (const dir of DIRECTIONS) {
        if (!isOpen(lanes, tile, dir)) continue;
        const next = leadsTo(lanes, tile, dir);
        const distance = this.distanceTo(tile) + costOf(lanes, tile, dir);
        if (this.distanceTo(next) === Infinity && enters(next, distance)) this.add(next, distance);
      }
    }
  }
}
