import FlatQueue from 'flatqueue';
import { DOWN, LEFT, RIGHT, UP, type Direction } from './direction';
import type { Size, Tile } from './maze';
import { costOf, isOpen, type Lanes } from './moves';

export interface Route {
  cost: number;
  /** From the start to the goal. A leap has no tiles in between. */
  path: Tile[];
  /** Indices into `WAYS`, one for each move. */
  ways: number[];
}

export interface Search {
  /** `null` if there is none, or the search was stopped before it knew. */
  route: Route | null;
  /** In the order they were explored. */
  explored: Int32Array;
  /** Seen, and still waiting to be explored. */
  frontier: Tile[];
}

/** Of two tiles that promise the same total, the one nearer the goal goes first. */
const TIE_BREAK = 1 / 2048;

/** A* over one mover's lanes. It keeps its tables between searches, and never has to clear them. */
export class RouteFinder {
  private readonly size: Size;
  private readonly lanes: Lanes;
  private readonly wraps: { across: boolean; down: boolean };
  private readonly queue = new FlatQueue<Tile>();
  /** A tile's entries are left over from an earlier search unless its stamp is this one's. */
  private readonly stamps: Int32Array;
  private stamp = 0;
  private readonly costs: Int32Array;
  /** The lane that the cheapest way so far arrives by. */
  private readonly arrivals: Int32Array;
  private readonly order: Int32Array;

  constructor(size: Size, lanes: Lanes) {
    this.size = size;
    this.lanes = lanes;
    this.wraps = tunnelsIn(size, lanes);
    const table = (): Int32Array => new Int32Array(lanes.tileCount);
    [this.stamps, this.costs, this.arrivals, this.order] = [table(), table(), table(), table()];
  }

  /** Always a cheapest route. `limit` stops it after exploring that many tiles, to watch it work. */
  find(start: Tile, goal: Tile, limit = Infinity): Search {
    const { queue, stamps, costs, arrivals, order } = this;
    const { wayCount, to, cost } = this.lanes;
    const seen = (this.stamp += 2);
    const explored = seen + 1;
    const estimate = this.estimatorFor(goal);
    let count = 0;

    queue.clear();
    queue.push(start, 0);
    stamps[start] = seen;
    costs[start] = 0;
    while (queue.length > 0 && count < limit) {
      const tile = queue.pop()!;
      if (stamps[tile] === explored) continue;
      stamps[tile] = explored;
      order[count++] = tile;
      if (tile === goal) break;

      for (let lane = tile * wayCount, end = lane + wayCount; lane < end; lane++) {
        if (cost[lane] === 0) continue;
        const next = to[lane]!;
        const total = costs[tile]! + cost[lane]!;
        if (stamps[next]! >= seen && costs[next]! <= total) continue;
        stamps[next] = seen;
        costs[next] = total;
        arrivals[next] = lane;
        const left = estimate(next);
        queue.push(next, total + left + left * TIE_BREAK);
      }
    }

    // A tile may be queued more than once, so each is unstamped as it is listed.
    const frontier: Tile[] = [];
    for (let i = 0; i < queue.length; i++) {
      const tile = queue.ids[i]!;
      if (stamps[tile] !== seen) continue;
      frontier.push(tile);
      stamps[tile] = 0;
    }
    const route = stamps[goal] === explored ? this.retrace(start, goal) : null;
    return { route, explored: order.slice(0, count), frontier };
  }

  /** A route without its first moves. Every part of a cheapest route is a cheapest route. */
  restOf({ cost, path, ways }: Route, moves: number): Route {
    const spent = ways
      .slice(0, moves)
      .reduce((sum, way, i) => sum + costOf(this.lanes, path[i]!, way), 0);
    return { cost: cost - spent, path: path.slice(moves), ways: ways.slice(moves) };
  }

  /**
   * Never too high. A route either keeps out of passages, or has at least to get to the nearest
   * end of one, and to the goal from the end that is nearest to that.
   */
  private estimatorFor(goal: Tile): (tile: Tile) => number {
    const direct = this.distanceTo(goal);
    const { passageEnds } = this.lanes;
    if (passageEnds.length === 0) return direct;
    const toEnds = passageEnds.map((end) => this.distanceTo(end));
    const lastLeg = Math.min(...passageEnds.map(direct));
    return (tile) =>
      toEnds.reduce((least, toEnd) => Math.min(least, toEnd(tile) + lastLeg), direct(tile));
  }

  /** No move costs less than the tiles it covers, and tunnels are allowed for. */
  private distanceTo(goal: Tile): (tile: Tile) => number {
    const { width, height } = this.size;
    const [goalX, goalY] = [goal % width, (goal / width) | 0];
    const roundX = this.wraps.across ? width : 2 * width;
    const roundY = this.wraps.down ? height : 2 * height;
    return (tile) => {
      const y = (tile / width) | 0;
      const dx = Math.abs(tile - y * width - goalX);
      const dy = Math.abs(y - goalY);
      return Math.min(dx, roundX - dx) + Math.min(dy, roundY - dy);
    };
  }

  private retrace(start: Tile, goal: Tile): Route {
    const { wayCount } = this.lanes;
    const path = [goal];
    const ways: number[] = [];
    for (let tile = goal; tile !== start; path.push(tile)) {
      const lane = this.arrivals[tile]!;
      ways.push(lane % wayCount);
      tile = (lane / wayCount) | 0;
    }
    return { cost: this.costs[goal]!, path: path.reverse(), ways: ways.reverse() };
  }
}

function tunnelsIn({ width, height }: Size, lanes: Lanes): { across: boolean; down: boolean } {
  const anyOpen = (first: Tile, count: number, spacing: number, dir: Direction): boolean =>
    Array.from({ length: count }, (_, i) => isOpen(lanes, first + i * spacing, dir)).includes(true);
  return {
    across: anyOpen(0, height, width, LEFT) || anyOpen(width - 1, height, width, RIGHT),
    down: anyOpen(0, width, 1, UP) || anyOpen((height - 1) * width, width, 1, DOWN),
  };
}
