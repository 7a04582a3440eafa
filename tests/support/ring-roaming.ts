/** Random mazes for rings, random play in them, and a plain flood fill to judge it by. */
import { DIRECTIONS, opposite } from '../../renderer/maze/direction';
import { TILE } from '../../renderer/maze/maze';
import { isOpen } from '../../renderer/maze/moves';
import { createRandom, randomBelow } from '../../renderer/maze/random';
import { SPECIAL } from '../../renderer/rules/command';
import { tileAhead } from '../../renderer/rules/movement';
import { changeTiles } from '../../renderer/rules/tile-changes';

export function diceOf(seed) {
  const random = createRandom(seed);
  const below = (count) => randomBelow(random, count);
  return { below, oneIn: (count) => below(count) === 0, pick: (list) => list[below(list.length)] };
}

/** A lattice with walls added and knocked out. Its sweet is walled in, so the night goes on. */
export function strewnMaze({ below, oneIn, pick }, marks = '', hasHeights = false) {
  const [width, height] = [11 + 2 * below(3), 9 + 2 * below(2)];
  const tiles = Array.from({ length: width * height }, (_, tile) => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return '#';
    return (x % 2 === 0 && y % 2 === 0 ? !oneIn(4) : oneIn(14)) ? '#' : ' ';
  });
  const start = 3 * width + 3;
  const free = [...tiles.keys()].filter((tile) => tiles[tile] === ' ' && tile !== start);
  for (const mark of `wwwwww${marks}`) tiles[free.splice(below(free.length), 1)[0]] = mark;
  if (oneIn(2)) tiles[5 * width] = tiles[6 * width - 1] = ' ';
  [tiles[start], tiles[0]] = ['P', '.'];
  const heights = tiles.map((_, tile) =>
    hasHeights && tile !== start && oneIn(9) ? pick('12') : '0',
  );
  return { name: 'Strewn', width, height, tiles: tiles.join(''), heights: heights.join('') };
}

/** As often as not it is the left turn, so that laps are common. */
export function roundabout(ways, { dir }, { oneIn, pick }) {
  return ways.includes((dir + 1) % 4) && oneIn(2) ? (dir + 1) % 4 : pick(ways);
}

/** Returns each tick's commands. It turns at random, and now and then turns back, dithers or dashes. */
export function roamer(dice, { comeAndGo = false } = {}) {
  const { below, oneIn } = dice;
  const minds = [0, 1, 2].map(() => ({ at: -1, dir: undefined, dithers: 0 }));
  return (game) =>
    minds.map((mind, seat) => {
      const hero = game.heroes.find((it) => it.seat === seat);
      if (!hero) return { join: comeAndGo && oneIn(200) ? 'hero' : undefined };
      if (oneIn(250)) mind.dithers = 1 + below(oneIn(4) ? 40 : 6);
      if (mind.dithers > 0)
        return { dir: mind.dithers-- && oneIn(3) ? opposite(hero.dir) : undefined };
      const at = tileAhead(game.board.maze, hero);
      if (at !== mind.at || hero.effort === 0) {
        const ways = DIRECTIONS.filter(
          (dir) => isOpen(game.board.lanes, at, dir) && dir !== opposite(hero.dir),
        );
        Object.assign(mind, {
          at,
          dir: ways.length > 0 ? roundabout(ways, hero, dice) : opposite(hero.dir),
        });
      }
      const action = oneIn(600) ? SPECIAL : undefined;
      return { dir: mind.dir, action, leave: comeAndGo && oneIn(500) };
    });
}

/** Raises or knocks down one pillar, which cuts nothing off. */
export function changeAPillar(game, { below }) {
  const { width, height, tiles } = game.board.maze;
  const tile = 2 * (1 + below((height - 3) / 2)) * width + 2 * (1 + below((width - 3) / 2));
  if ('# '.includes(tiles[tile]))
    changeTiles(game, new Map([[tile, tiles[tile] === TILE.wall ? TILE.floor : TILE.wall]]));
}

/**
 * Whether a tile is shut in by those strokes, each a pair of tiles side by side. They are drawn on a
 * grid twice as fine, which is then flooded from outside.
 */
export function shutInBy({ width, height }, strokes) {
  const row = 2 * width + 3;
  const cellOf = (tile) => (2 * Math.floor(tile / width) + 2) * row + 2 * (tile % width) + 2;
  const cells = new Uint8Array(row * (2 * height + 3));
  for (const [a, b] of strokes.map((pair) => pair.map(cellOf)))
    cells[a] = cells[b] = cells[(a + b) / 2] = 1;
  const flood = [0];
  for (const cell of flood)
    for (const next of [cell - 1, cell + 1, cell - row, cell + row])
      if (cells[next] === 0) {
        cells[next] = 1;
        flood.push(next);
      }
  return (tile) => cells[cellOf(tile)] === 0;
}
