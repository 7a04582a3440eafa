/** Heights, gaps and ladders. Like walls, they are outlines traced from the table. */
import { DIRECTIONS, DX, DY, isHorizontal } from '../../maze/direction';
import { heightOf, kindAt, type Maze } from '../../maze/maze';
import { neighbour } from '../../maze/moves';
import { traceWalls, WALL_INSET, type Area } from '../../maze/wall-outline';
import { forEachTile, type Brush, type Easel } from './easel';
import { pathOf } from './walls';

/** From level 1. Each is lighter than the last, and has smaller slates, as well as its own hue. */
const ROOFS = [
  { top: '#50306b', face: '#281638', edge: '#c39bf0', slate: 1 / 2 },
  { top: '#913a3c', face: '#4a1a1e', edge: '#ffab9c', slate: 1 / 3 },
  { top: '#22786c', face: '#0f3d38', edge: '#9cf5dc', slate: 1 / 4 },
];
/** In tiles: how much of a roof's front shows for each level that it stands above the next. */
const FACE_DEPTH = 0.22;
const GAP = -1;
const WOOD = '#f2c078';

export function paintRelief(brush: Brush, easel: Easel, area: Area): void {
  const { maze, isPlain } = easel;
  const regionOf = (isIn: (level: number) => boolean): Path2D => {
    const halves = { x: area.x * 2, y: area.y * 2, width: area.width * 2, height: area.height * 2 };
    const path = new Path2D();
    path.addPath(pathOf(traceWalls((x, y) => isIn(levelOfQuarter(maze, x, y)), halves, 0)), {
      a: 0.5,
      d: 0.5,
    });
    return path;
  };
  const roofs = ROOFS.map((roof, i) => ({ ...roof, region: regionOf((level) => level > i) }));

  brush.save();
  brush.beginPath();
  brush.rect(WALL_INSET, WALL_INSET, maze.width - 2 * WALL_INSET, maze.height - 2 * WALL_INSET);
  brush.clip();
  paintGaps(
    brush,
    regionOf((level) => level === GAP),
    area,
  );
  paintFaces(brush, roofs);
  roofs.forEach((roof, i) => {
    brush.save();
    brush.fillStyle = roof.top;
    brush.fill(roof.region);
    brush.clip(roof.region);
    paintSlates(brush, easel, area, i + 1, roof.slate);
    paintFaces(brush, roofs.slice(i + 1));
    brush.strokeStyle = isPlain ? '#ffffff' : roof.edge;
    brush.lineWidth = 0.13;
    brush.stroke(roof.region);
    brush.restore();
  });
  brush.restore();

  forEachTile(maze, area, (x, y, tile) => {
    if (kindAt(maze, tile).isLadder) paintLadders(brush, maze, x, y);
  });
}

/**
 * Heights are traced by quarter tiles. A wall stands back from its tile's edge, and each quarter of
 * the strip that this uncovers is at the level of the ground beside it.
 */
function levelOfQuarter(maze: Maze, quarterX: number, quarterY: number): number {
  const [x, y] = [quarterX >> 1, quarterY >> 1];
  const [besideX, besideY] = [x + (quarterX & 1) * 2 - 1, y + (quarterY & 1) * 2 - 1];
  const levelAt = (column: number, row: number): number | null => {
    if (column < 0 || row < 0 || column >= maze.width || row >= maze.height) return null;
    const tile = row * maze.width + column;
    const { footing } = kindAt(maze, tile);
    if (footing === 'wall') return null;
    return footing === 'gap' ? GAP : heightOf(maze, tile);
  };
  return (
    levelAt(x, y) ?? levelAt(besideX, y) ?? levelAt(x, besideY) ?? levelAt(besideX, besideY) ?? 0
  );
}

/** The shadows and fronts of the roofs above one level, lowest first. */
function paintFaces(brush: Brush, above: { region: Path2D; face: string }[]): void {
  const fillAt = (region: Path2D, colour: string, x: number, y: number): void => {
    brush.translate(x, y);
    brush.fillStyle = colour;
    brush.fill(region);
    brush.translate(-x, -y);
  };
  above.forEach(({ region }, i) =>
    fillAt(region, '#00000070', 0.13 * (i + 1), FACE_DEPTH * (i + 1) + 0.13),
  );
  above.forEach(({ region, face }, i) => {
    fillAt(region, '#ffffff55', 0, FACE_DEPTH * (i + 1) + 0.03);
    fillAt(region, face, 0, FACE_DEPTH * (i + 1));
  });
}

function paintSlates(
  brush: Brush,
  { maze, isPlain }: Easel,
  area: Area,
  level: number,
  size: number,
): void {
  brush.beginPath();
  forEachTile(maze, area, (x, y) => {
    const quarters = [0, 1, 2, 3].map((i) =>
      levelOfQuarter(maze, 2 * x + (i & 1), 2 * y + (i >> 1)),
    );
    if (!quarters.includes(level)) return;
    const count = Math.round(1 / size);
    for (let row = 0; row < count; row++) {
      for (let column = 0; column < count; column++) {
        const left = x + (column + ((y * count + row) % 2) / 2) * size;
        brush.moveTo(left + size, y + row * size);
        brush.ellipse(left + size / 2, y + row * size, size / 2, size * 0.85, 0, 0, Math.PI);
      }
    }
  });
  brush.strokeStyle = isPlain ? '#ffffff70' : '#00000045';
  brush.lineWidth = 0.035;
  brush.stroke();
}

/** A drop into the dark, hatched so that it is never taken for a street. */
function paintGaps(brush: Brush, region: Path2D, { x, y, width, height }: Area): void {
  brush.save();
  brush.fillStyle = '#000000';
  brush.fill(region);
  brush.clip(region);
  brush.beginPath();
  for (let along = -height; along < width; along += 1 / 3) {
    brush.moveTo(x + along, y + height);
    brush.lineTo(x + along + height, y);
  }
  brush.strokeStyle = '#b9a4ff55';
  brush.lineWidth = 0.05;
  brush.stroke();
  brush.strokeStyle = '#b9a4ff99';
  brush.lineWidth = 0.1;
  brush.stroke(region);
  brush.restore();
}

/** One across each edge of the tile that has another level beyond it. */
function paintLadders(brush: Brush, maze: Maze, x: number, y: number): void {
  const tile = y * maze.width + x;
  const sides = DIRECTIONS.filter((dir) => {
    const next = neighbour(maze, tile, dir);
    const { footing } = kindAt(maze, next);
    const isGround = footing !== 'wall' && footing !== 'gap';
    return isGround && heightOf(maze, next) !== heightOf(maze, tile);
  });
  for (const dir of sides.length > 0 ? sides : [null]) {
    brush.save();
    brush.translate(x + 0.5, y + 0.5);
    if (dir !== null) brush.translate(DX[dir] * 0.3, DY[dir] * 0.3);
    if (dir !== null && isHorizontal(dir)) brush.rotate(Math.PI / 2);
    brush.beginPath();
    for (const rail of [-0.27, 0.27]) {
      brush.moveTo(rail, -0.55);
      brush.lineTo(rail, 0.55);
    }
    for (const rung of [-0.39, -0.13, 0.13, 0.39]) {
      brush.moveTo(-0.27, rung);
      brush.lineTo(0.27, rung);
    }
    brush.lineCap = 'round';
    for (const [colour, width] of [
      ['#1a0f2e', 0.18],
      [WOOD, 0.085],
    ] as const) {
      brush.strokeStyle = colour;
      brush.lineWidth = width;
      brush.stroke();
    }
    brush.restore();
  }
}
