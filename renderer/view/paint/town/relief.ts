/**
 * A maze with heights is drawn as a town: a street, the drop, and three levels of roof, from the
 * bottom up. Like walls, all of it is traced from the table.
 */
import { townColours } from '../../../art/town';
import { kindAt } from '../../../maze/maze';
import { traceWalls, WALL_INSET, type Area } from '../../../maze/wall-outline';
import { forEachTile, type Brush, type Easel } from '../easel';
import { pathOf, stroke } from '../walls';
import { paintFronts } from './fronts';
import { paintLadders } from './ladders';
import { GAP, levelsOf } from './levels';
import { paintSlates } from './slates';
import { paintCobbles, paintDrop } from './street';

/** In tiles, for each level that a roof stands above the ground that its shadow is on. */
const SHADOW = { x: -0.22, y: 0.16, colour: '#00000f59' };
/** In tiles: the dusk all round the foot of a higher roof, which shows a step on its moonlit side too. */
const DUSK = { widths: [0.85, 0.55], colour: '#00000f2b' };
/** Moonlight on a roof fades inwards from its eaves. Widths are in tiles, and alphas by level. */
const SHEEN = { widths: [0.95, 0.7, 0.45], alphas: [0, 0.06, 0.12, 0.2] };
/** In tiles: a wall shows a front too, or it would look like a hole in the roof. */
const WALL_FRONT = 0.17;
const INK = '#0b0716';
/** In tiles: a ledge has to be as plain to see as a wall. */
const EAVES = { outline: 0.22, line: 0.11 };

export function paintRelief(brush: Brush, easel: Easel, area: Area): void {
  const { maze, isPlain, isWall, palette } = easel;
  const { storeys } = townColours(isPlain);
  const levels = levelsOf(maze, area);
  // Only outlines need the whole margin, and there are thousands of slates in it.
  const shown = { x: area.x + 2, y: area.y + 2, width: area.width - 4, height: area.height - 4 };
  const regions = storeys.map((_, level) => levels.regionOf((it) => it >= level));
  const shade = (region: Path2D, rise: number): void => {
    brush.save();
    brush.translate(SHADOW.x * rise, SHADOW.y * rise);
    Object.assign(brush, { fillStyle: SHADOW.colour }).fill(region);
    brush.restore();
  };
  const edge = (region: Path2D, colour: string, share = 1): void => {
    Object.assign(brush, { strokeStyle: INK, lineWidth: EAVES.outline * share }).stroke(region);
    Object.assign(brush, { strokeStyle: colour, lineWidth: EAVES.line * share }).stroke(region);
  };

  brush.save();
  brush.beginPath();
  brush.rect(WALL_INSET, WALL_INSET, maze.width - 2 * WALL_INSET, maze.height - 2 * WALL_INSET);
  brush.clip();
  storeys.forEach(({ ground, eaves }, level) => {
    const region = regions[level]!;
    if (level === 0) paintCobbles(brush, easel, shown);
    else Object.assign(brush, { fillStyle: ground }).fill(region);
    brush.save();
    brush.clip(region);
    if (level > 0) paintSlates(brush, easel, shown, levels, level);
    if (level > 0 && !isPlain)
      for (const width of SHEEN.widths) stroke(brush, region, eaves, width, SHEEN.alphas[level]);
    regions.slice(level + 1).forEach((higher, i) => shade(higher, i + 1));
    const above = regions[level + 1];
    if (above && !isPlain)
      for (const width of DUSK.widths) stroke(brush, above, DUSK.colour, width);
    brush.restore();
    if (level === 0) {
      const gaps = levels.regionOf((it) => it === GAP);
      paintDrop(brush, easel, area, gaps);
      edge(gaps, eaves, 0.6);
      paintFronts(brush, easel, levels, GAP);
    } else edge(region, eaves);
    paintFronts(brush, easel, levels, level);
  });
  const walls = pathOf(traceWalls(isWall, area));
  shade(walls, 1.3);
  brush.translate(0, WALL_FRONT);
  Object.assign(brush, { fillStyle: palette.wall, strokeStyle: INK, lineWidth: 0.1 }).fill(walls);
  brush.stroke(walls);
  brush.restore();

  forEachTile(maze, area, (x, y, tile) => {
    if (kindAt(maze, tile).isLadder) paintLadders(brush, easel, x, y);
  });
}

/** Over the walls, which then stand out of the roofs like chimney stacks. */
export function paintBricks(brush: Brush, { maze, isWall, palette }: Easel, area: Area): void {
  brush.save();
  brush.clip(pathOf(traceWalls(isWall, area)));
  brush.beginPath();
  forEachTile(maze, area, (x, y) => {
    if (!isWall(x, y)) return;
    for (let course = 0; course < 4; course++) {
      const [left, top] = [x + (course % 2) / 4, y + course / 4];
      for (const half of [0, 0.5]) brush.rect(left + half, top, 0.5, 0.25);
    }
  });
  Object.assign(brush, { strokeStyle: palette.line, lineWidth: 0.03, globalAlpha: 0.4 }).stroke();
  brush.restore();
}
