/** For still pictures of a maze: who starts where, and the marks of the editor and the route lab. */
import { ghostLayers, heroLayers } from '../../art/cast';
import type { Drawing } from '../../art/library';
import { FIRST_LOOKS } from '../../art/wardrobe';
import { DX, DY } from '../../maze/direction';
import { wayFrom, type DirectionTable } from '../../maze/direction-table';
import {
  pointAt,
  KINDS,
  TILE,
  tilesOfKind,
  type Maze,
  type Point,
  type Tile,
  type TileKind,
} from '../../maze/maze';
import { BAKED_DRAWINGS, RESTING_FIGURES } from '../../art/tiles';
import { WAYS } from '../../maze/moves';
import { otherEnd } from '../../maze/passages';
import type { Search } from '../../maze/route-finder';
import type { Area } from '../../maze/wall-outline';
import { USUAL_GHOSTS } from '../../rules/tuning';
import { forEachTile, paintStamp, type Brush, type Easel } from './easel';

/** Later ones are drawn over earlier ones. */
const FIGURES = new Map<TileKind, Drawing[][]>([
  ...KINDS.flatMap(({ mark }): [TileKind, Drawing[][]][] =>
    RESTING_FIGURES[mark] ? [[mark, [RESTING_FIGURES[mark]]]] : [],
  ),
  [TILE.pumpkin, [[{ art: 'pickups/pumpkin-0' }]]],
  [TILE.ghostStart, USUAL_GHOSTS.map((name) => ghostLayers(name, 'bold', 0))],
  [
    TILE.heroStart,
    FIRST_LOOKS.map((look, seat) => heroLayers(seat, look, { cape: 0, mouth: 1, eyes: 'open' })),
  ],
]);
export const INK = '#0b0618';

/** To be loaded before `paintFigures`, with the drawings of any tile that may yet be laid. */
export const FIGURE_DRAWINGS = [...FIGURES.values(), Object.values(BAKED_DRAWINGS)].flat(2);

function contains({ x, y, width, height }: Area, at: Point): boolean {
  return at.x >= x && at.y >= y && at.x < x + width && at.y < y + height;
}

export function paintFigures(brush: Brush, easel: Easel, area: Area): void {
  for (const [kind, figures] of FIGURES) {
    tilesOfKind(easel.maze, kind).forEach((tile, i) => {
      const at = pointAt(easel.maze, tile);
      if (!contains(area, at)) return;
      const spot = { x: at.x + 0.5, y: at.y + 0.5, size: 1.55 };
      for (const drawing of figures[i % figures.length]!) paintStamp(brush, easel, drawing, spot);
    });
  }
}

/** Strokes the path in a colour, edged with dark so that it shows on anything. */
export function edged(brush: Brush, colour: string, width: number): void {
  brush.lineCap = brush.lineJoin = 'round';
  Object.assign(brush, { strokeStyle: INK, lineWidth: width + 0.1 }).stroke();
  Object.assign(brush, { strokeStyle: colour, lineWidth: width }).stroke();
}

export function paintCursors(brush: Brush, maze: Maze, tiles: readonly Tile[]): void {
  tiles.forEach((tile, i) => {
    const { x, y } = pointAt(maze, tile);
    if (i > 0 && tile === tiles[0]) return;
    brush.beginPath();
    brush.roundRect(x - 0.08, y - 0.08, 1.16, 1.16, 0.2);
    edged(brush, i === 0 ? '#ffffff' : '#ffffff77', i === 0 ? 0.13 : 0.07);
  });
}

export function paintProblems(brush: Brush, area: Area, places: readonly Point[]): void {
  brush.beginPath();
  for (const { x, y } of places.filter((at) => contains(area, at))) {
    for (const [from, to] of [
      [0.2, 0.8],
      [0.8, 0.2],
    ] as const) {
      brush.moveTo(x + from, y + 0.2);
      brush.lineTo(x + to, y + 0.8);
    }
  }
  edged(brush, '#ff4d5e', 0.14);
}

export function paintDirectionTable(
  brush: Brush,
  maze: Maze,
  area: Area,
  table: DirectionTable,
): void {
  brush.beginPath();
  forEachTile(maze, area, (x, y, tile) => {
    const way = wayFrom(table, tile);
    if (way === null) return;
    const [dx, dy] = [DX[WAYS[way]!.dir], DY[WAYS[way]!.dir]];
    const [backX, backY] = [x + 0.5 - dx * 0.12, y + 0.5 - dy * 0.12];
    brush.moveTo(backX + dy * 0.26, backY + dx * 0.26);
    brush.lineTo(backX + dx * 0.3, backY + dy * 0.3);
    brush.lineTo(backX - dy * 0.26, backY - dx * 0.26);
  });
  edged(brush, '#6ff5ff', 0.1);
}

export const SEARCH_COLOURS = {
  explored: '#2fbf5f',
  frontier: '#b44dff',
  start: '#ff3b4a',
  goal: '#3b8bff',
};

/** Explored tiles have a dot and the frontier has stripes, so that neither is told by colour alone. */
export function paintSearch(
  brush: Brush,
  maze: Maze,
  area: Area,
  { explored, frontier, route }: Search,
): void {
  const shade = (
    tiles: Iterable<Tile>,
    colour: string,
    pattern: (x: number, y: number) => void,
  ): void => {
    const places = Array.from(tiles, (tile) => pointAt(maze, tile)).filter((at) =>
      contains(area, at),
    );
    brush.beginPath();
    for (const { x, y } of places) brush.roundRect(x + 0.06, y + 0.06, 0.88, 0.88, 0.14);
    brush.fillStyle = colour;
    brush.fill();
    brush.beginPath();
    for (const { x, y } of places) pattern(x, y);
    Object.assign(brush, { strokeStyle: '#ffffff', lineWidth: 0.08, lineCap: 'round' }).stroke();
  };
  shade(explored, `${SEARCH_COLOURS.explored}a0`, (x, y) => {
    brush.moveTo(x + 0.55, y + 0.5);
    brush.arc(x + 0.5, y + 0.5, 0.05, 0, 2 * Math.PI);
  });
  shade(frontier, SEARCH_COLOURS.frontier, (x, y) => {
    for (const shift of [-0.16, 0.16]) {
      brush.moveTo(x + 0.34 + shift, y + 0.66 + shift);
      brush.lineTo(x + 0.66 + shift, y + 0.34 + shift);
    }
  });

  brush.beginPath();
  route?.ways.forEach((way, i) => {
    const from = pointAt(maze, route.path[i]!);
    const to = pointAt(maze, otherEnd(maze, route.path[i + 1]!));
    const { dir, isLeap } = WAYS[way]!;
    brush.moveTo(from.x + 0.5, from.y + 0.5);
    if (isLeap) {
      const [bowX, bowY] = [Math.abs(DY[dir]) * 1.3, -Math.abs(DX[dir]) * 1.3];
      brush.quadraticCurveTo(
        (from.x + to.x + 1) / 2 + bowX,
        (from.y + to.y + 1) / 2 + bowY,
        to.x + 0.5,
        to.y + 0.5,
      );
      return;
    }
    // As two halves, which a tunnel puts at opposite edges.
    brush.lineTo(from.x + 0.5 + DX[dir] / 2, from.y + 0.5 + DY[dir] / 2);
    brush.moveTo(to.x + 0.5 - DX[dir] / 2, to.y + 0.5 - DY[dir] / 2);
    brush.lineTo(to.x + 0.5, to.y + 0.5);
  });
  edged(brush, '#ffe45c', 0.24);
}

/** The start is a disc and the goal a diamond. */
export function paintEnd(brush: Brush, maze: Maze, tile: Tile, end: 'start' | 'goal'): void {
  const { x, y } = pointAt(maze, tile);
  brush.beginPath();
  if (end === 'start') brush.arc(x + 0.5, y + 0.5, 0.55, 0, 2 * Math.PI);
  else
    for (const { dir } of WAYS.slice(0, 4))
      brush.lineTo(x + 0.5 + DX[dir] * 0.7, y + 0.5 + DY[dir] * 0.7);
  brush.closePath();
  brush.fillStyle = SEARCH_COLOURS[end];
  brush.fill();
  edged(brush, '#ffffff', 0.1);
}
