/** The two things below the roofs: cobbles to walk on, and the drop. */
import { townColours } from '../../../art/town';
import { scramble } from '../../../maze/random';
import type { Area } from '../../../maze/wall-outline';
import { forEachTile, type Brush, type Easel } from '../easel';
import { levelAt } from './levels';

const COBBLES = { across: 3, down: 4, joint: 0.045 };
const SHADES = ['#ffffff08', '#ffffff10', '#c8c0ff1a'];

export function paintCobbles(brush: Brush, { maze, isPlain }: Easel, area: Area): void {
  brush.fillStyle = townColours(isPlain).storeys[0].ground;
  brush.fillRect(area.x, area.y, area.width, area.height);
  if (isPlain) return;
  const { across, down, joint } = COBBLES;
  const stones = SHADES.map(() => new Path2D());
  forEachTile(maze, area, (x, y, tile) => {
    if ((levelAt(maze, x, y) ?? 0) > 0) return;
    for (let stone = 0; stone < across * down; stone++) {
      const row = Math.floor(stone / across);
      const left = x + ((stone % across) + (row % 2) / 2) / across;
      const shade = stones[scramble(tile * across * down + stone) % SHADES.length]!;
      shade.roundRect(left, y + row / down, 1 / across - joint, 1 / down - joint, 0.08);
    }
  });
  stones.forEach((path, shade) => Object.assign(brush, { fillStyle: SHADES[shade] }).fill(path));
}

/** Hatched as well as black, so that it differs from the street by more than colour. */
export function paintDrop(brush: Brush, { isPlain }: Easel, area: Area, region: Path2D): void {
  const { drop, haze } = townColours(isPlain);
  const { x, y, width, height } = area;
  brush.save();
  brush.fillStyle = drop;
  brush.fill(region);
  brush.clip(region);
  brush.beginPath();
  for (let along = -height; along < width; along += 1 / 2) {
    brush.moveTo(x + along, y + height);
    brush.lineTo(x + along + height, y);
  }
  Object.assign(brush, { strokeStyle: haze, lineWidth: 0.055 }).stroke();
  brush.restore();
}
