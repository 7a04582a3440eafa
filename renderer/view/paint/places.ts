/** The ground of the tiles that have rules of their own. */
import { BAKED_DRAWINGS } from '../../art/tiles';
import { DIRECTIONS, DX, DY } from '../../maze/direction';
import { kindAt, middleOf, TILE, type Tile } from '../../maze/maze';
import { neighbour } from '../../maze/moves';
import { WALL_INSET, type Area } from '../../maze/wall-outline';
import { forEachTile, paintStamp, type Brush, type Easel } from './easel';

const WATER = { bed: '#0c4070d0', arrow: '#2f7fc0' };
const SOIL = '#2a1c0c';
const BAKED_SIZE = 1.45;

/** Under the walls. Each strip runs on to a like tile that is one or two away, to pass under a sweet. */
export function paintBeds(brush: Brush, easel: Easel, area: Area): void {
  const { maze } = easel;
  const isWater = (tile: Tile): boolean => kindAt(maze, tile).stream !== undefined;
  const isSoil = (tile: Tile): boolean => maze.tiles[tile] === TILE.corn;
  for (const [isBed, colour] of [
    [isWater, WATER.bed],
    [isSoil, SOIL],
  ] as const) {
    brush.beginPath();
    forEachTile(maze, area, (x, y, tile) => {
      if (!isBed(tile)) return;
      brush.moveTo(x + 0.5, y + 0.5);
      brush.lineTo(x + 0.5, y + 0.5);
      for (const dir of DIRECTIONS) {
        const next = neighbour(maze, tile, dir);
        const isBetween =
          kindAt(maze, next).footing === 'ground' &&
          DIRECTIONS.some(
            (way) => neighbour(maze, next, way) !== tile && isBed(neighbour(maze, next, way)),
          );
        if (!isBed(next) && !isBetween) continue;
        brush.moveTo(x + 0.5, y + 0.5);
        brush.lineTo(x + 0.5 + DX[dir], y + 0.5 + DY[dir]);
      }
    });
    Object.assign(brush, {
      strokeStyle: colour,
      lineWidth: 1 + 1.5 * WALL_INSET,
      lineCap: 'round',
    });
    brush.stroke();
  }

  brush.beginPath();
  forEachTile(maze, area, (x, y, tile) => {
    const { stream } = kindAt(maze, tile);
    if (stream === undefined) return;
    const [dx, dy] = [DX[stream], DY[stream]];
    brush.moveTo(x + 0.5 - 0.16 * dx - 0.34 * dy, y + 0.5 - 0.16 * dy - 0.34 * dx);
    brush.lineTo(x + 0.5 + 0.16 * dx, y + 0.5 + 0.16 * dy);
    brush.lineTo(x + 0.5 - 0.16 * dx + 0.34 * dy, y + 0.5 - 0.16 * dy + 0.34 * dx);
  });
  Object.assign(brush, {
    strokeStyle: easel.isPlain ? '#ffffff' : WATER.arrow,
    lineWidth: 0.12,
    lineJoin: 'round',
  });
  brush.stroke();
}

/** Over the walls. */
export function paintFixtures(brush: Brush, easel: Easel, area: Area): void {
  const { maze } = easel;
  forEachTile(maze, area, (_x, _y, tile) => {
    const drawing = BAKED_DRAWINGS[kindAt(maze, tile).mark];
    if (drawing) paintStamp(brush, easel, drawing, { ...middleOf(maze, tile), size: BAKED_SIZE });
  });
}
