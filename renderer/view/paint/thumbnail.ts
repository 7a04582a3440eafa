import { paletteOf, themeOf } from '../../art/themes';
import { townColours } from '../../art/town';
import { hasRelief, kindAt, TILE, type Maze } from '../../maze/maze';
import { traceWalls, wallsOf, type Area } from '../../maze/wall-outline';
import { forEachTile, type Brush } from './easel';
import { GAP, levelsOf } from './town/levels';
import { pathOf } from './walls';

const DOTS: Record<string, { colour: string; size: number }> = {
  [TILE.sweet]: { colour: '#ffd84a', size: 0.3 },
  [TILE.pumpkin]: { colour: '#ff8a1f', size: 0.9 },
  [TILE.wisp]: { colour: '#c9f6ff', size: 0.7 },
  [TILE.corn]: { colour: '#7fae3c', size: 1 },
  [TILE.grave]: { colour: '#8a6a4a', size: 1 },
  [TILE.revolvingDoor]: { colour: '#e2ac48', size: 1 },
  [TILE.ladder]: { colour: '#f2c078', size: 0.7 },
  [TILE.king]: { colour: '#ff3d7f', size: 3 },
  [TILE.shrine]: { colour: '#fff1b8', size: 1.3 },
  [TILE.thief]: { colour: '#ff5a4d', size: 1.3 },
  [TILE.elder]: { colour: '#c9f6ff', size: 1.6 },
  [TILE.gloom]: { colour: '#8a4dff', size: 1.6 },
};
const CURRENT = { colour: '#2f7fc0', size: 1 };
const PASSAGE = { colour: '#ff8ad8', size: 1.2 };
/** In tiles. */
const FRONT_DEPTH = 0.8;
/** With fewer pixels to a tile than this, outlines would be a smear. */
const SMALLEST_OUTLINED = 2;

/** The whole maze, small and plain, in the middle of the brush's canvas. */
export function paintThumbnail(brush: Brush, maze: Maze, highContrast: boolean): void {
  const { width, height } = brush.canvas;
  const palette = paletteOf(themeOf(maze), highContrast);
  const scale = Math.min(width / (maze.width + 1), height / (maze.height + 1));
  const all = { x: -1, y: -1, width: maze.width + 2, height: maze.height + 2 };
  brush.setTransform(
    scale,
    0,
    0,
    scale,
    (width - maze.width * scale) / 2,
    (height - maze.height * scale) / 2,
  );

  if (scale < SMALLEST_OUTLINED) {
    brush.fillStyle = palette.line;
    const stride = Math.ceil(1 / scale) | 1;
    forEachTile(maze, all, (x, y, tile) => {
      const isSampled = x % stride === 0 && y % stride === 0;
      if (isSampled && maze.tiles[tile] === TILE.wall) brush.fillRect(x, y, stride, stride);
    });
    return;
  }
  if (hasRelief(maze)) paintHeights(brush, maze, all, highContrast, 1 / scale);
  const path = pathOf(traceWalls(wallsOf(maze), all));
  brush.fillStyle = palette.wall;
  brush.fill(path);
  brush.strokeStyle = palette.line;
  brush.lineWidth = Math.max(0.16, 1 / scale);
  brush.stroke(path);
  forEachTile(maze, all, (x, y, tile) => {
    const { mark, stream, isPassage } = kindAt(maze, tile);
    const dot = stream !== undefined ? CURRENT : isPassage ? PASSAGE : DOTS[mark];
    if (!dot) return;
    brush.fillStyle = dot.colour;
    brush.fillRect(x + (1 - dot.size) / 2, y + (1 - dot.size) / 2, dot.size, dot.size);
  });
}

/** Each level in its colour, over a sliver of its front. `pixel` is in tiles. */
function paintHeights(brush: Brush, maze: Maze, area: Area, isPlain: boolean, pixel: number): void {
  const { storeys, drop } = townColours(isPlain);
  const { regionOf } = levelsOf(maze, area);
  brush.save();
  brush.beginPath();
  brush.rect(0.5, 0.5, maze.width - 1, maze.height - 1);
  brush.clip();
  storeys.forEach(({ ground, eaves, front }, level) => {
    const region = regionOf((it) => it >= level);
    if (level === 0) {
      Object.assign(brush, { fillStyle: ground }).fill(region);
      Object.assign(brush, { fillStyle: drop }).fill(regionOf((it) => it === GAP));
      return;
    }
    brush.translate(0, FRONT_DEPTH);
    Object.assign(brush, { fillStyle: front }).fill(region);
    brush.translate(0, -FRONT_DEPTH);
    Object.assign(brush, { fillStyle: ground }).fill(region);
    Object.assign(brush, { strokeStyle: eaves, lineWidth: Math.max(0.12, pixel) }).stroke(region);
  });
  brush.restore();
}
