/** The documented moves, written again with none of the game's code, to check the game against. */
const STEPS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];

/** The trial tiles' streams, by the step that each is closed to. */
const CLOSED_TO = { '0,1': '^', '1,0': '<', '0,-1': 'v', '-1,0': '>' };

/** Where going onto a tile leaves one: the trial tiles `1` and `2` are passages, when in pairs. */
export function landing({ tiles }, tile) {
  if (!'12'.includes(tiles[tile])) return tile;
  const others = [...tiles].flatMap((mark, i) => (mark === tiles[tile] && i !== tile ? [i] : []));
  return others.length === 1 ? others[0] : tile;
}

/** Each legal `[tile, cost]` from a tile. */
export function legalMoves(maze, from, { climb = 0, leap = 0, passesDoors = false } = {}) {
  const { width, height, tiles, heights } = maze;
  const stands = (tile) => !(passesDoors ? '#_' : '#_-').includes(tiles[tile]);
  if (!stands(from)) return [];
  const [x, y] = [from % width, Math.floor(from / width)];
  const moves = [];
  for (const [dx, dy] of STEPS) {
    const add = (onto, cost) => {
      const isAgainst = [tiles[from], tiles[onto]].includes(CLOSED_TO[`${dx},${dy}`]);
      if (!isAgainst && landing(maze, onto) !== from) moves.push([landing(maze, onto), cost]);
    };
    const next = ((y + dy + height) % height) * width + ((x + dx + width) % width);
    const difference = Math.abs(heights[next] - heights[from]);
    if (next !== from && stands(next)) {
      if (difference === 0 || tiles[from] === 'H' || tiles[next] === 'H')
        add(next, 1 + 2 * difference);
      else if (difference <= climb) add(next, 1 + 3 * difference);
    }
    for (let over = 1; over <= leap; over++) {
      const [toX, toY] = [x + dx * (over + 1), y + dy * (over + 1)];
      if (toX < 0 || toY < 0 || toX >= width || toY >= height) break;
      const to = toY * width + toX;
      const passed = Array.from({ length: over }, (_, i) => from + (i + 1) * (dy * width + dx));
      const isClear = passed.every(
        (t) => tiles[t] === '_' || (!'#-'.includes(tiles[t]) && heights[t] < heights[from]),
      );
      if (isClear && stands(to) && heights[to] === heights[from]) add(to, over + 1);
    }
  }
  return moves;
}

/** Plain Dijkstra: the cost from the nearest start to every tile. */
export function cheapestCosts(maze, starts, abilities) {
  const costs = Array.from(maze.tiles, (_, tile) => (starts.includes(tile) ? 0 : Infinity));
  const waiting = new Set(costs.keys());
  while (waiting.size > 0) {
    const tile = [...waiting].reduce((a, b) => (costs[b] < costs[a] ? b : a));
    waiting.delete(tile);
    for (const [to, cost] of legalMoves(maze, tile, abilities))
      costs[to] = Math.min(costs[to], costs[tile] + cost);
  }
  return costs;
}
