/** A roof slopes down to its nearest eaves, so each house gets hips, and a side in the moonlight. */
import { townColours } from '../../../art/town';
import { DIRECTIONS, DX, DY, LEFT, opposite, UP, type Direction } from '../../../maze/direction';
import type { Maze } from '../../../maze/maze';
import { scramble } from '../../../maze/random';
import type { Area } from '../../../maze/wall-outline';
import { forEachTile, type Brush, type Easel } from '../easel';
import { levelAt, type Levels } from './levels';

/** By the direction of the eaves. The moon is up and to the right. Any stronger, and a slope would pass for another height. */
const LIGHT = ['#ffffff08', '#0000001c', '#0000000e', '#ffffff10'];
/** By level from 1, so that heights differ by more than colour: plain tiles, scales and diamonds. */
const SLATES = [
  { cut: 'square', across: 2 },
  { cut: 'round', across: 3 },
  { cut: 'pointed', across: 3 },
] as const;
/** In slates, across and down from the middle of one's top. */
const CORNERS = {
  square: [
    [0.5, 1],
    [-0.5, 1],
    [-0.5, 0],
  ],
  pointed: [
    [0, 1],
    [-0.5, 0],
  ],
} as const;
type Slate = (typeof SLATES)[number];
/** In tiles: how far eaves are looked for. */
const WIDEST_SLOPE = 8;

/** The brush is clipped to the roofs of that level. */
export function paintSlates(
  brush: Brush,
  easel: Easel,
  area: Area,
  levels: Levels,
  level: number,
): void {
  const { maze, isPlain } = easel;
  const { joint } = townColours(isPlain).storeys[level]!;
  const slopes = DIRECTIONS.map(() => ({
    face: new Path2D(),
    joints: new Path2D(),
    odd: new Path2D(),
  }));
  forEachTile(maze, area, (x, y, tile) => {
    if (![0, 1, 2, 3].some((i) => levels.at(2 * x + (i & 1), 2 * y + (i >> 1)) === level)) return;
    const toEaves = DIRECTIONS.map((dir) => tilesToEaves(maze, x, y, dir, level));
    // A ridge down the middle of a tile would come out as a zigzag, so one side takes it all.
    for (const dir of [UP, LEFT] as const)
      if (toEaves[dir] === toEaves[opposite(dir)]) toEaves[dir]!++;
    const laid = new Set<Direction>();
    for (const side of DIRECTIONS) {
      // Each of the four triangles between the tile's diagonals belongs to one slope.
      const far = (dir: Direction): number =>
        toEaves[dir]! - (DX[dir] * DX[side] + DY[dir] * DY[side]) / 3;
      const slope = DIRECTIONS.reduce((best, dir) => (far(dir) < far(best) ? dir : best));
      const { face, joints, odd } = slopes[slope]!;
      const [edgeX, edgeY] = [x + (1 + DX[side]) / 2, y + (1 + DY[side]) / 2];
      face.moveTo(x + 0.5, y + 0.5);
      face.lineTo(edgeX + DY[side] / 2, edgeY - DX[side] / 2);
      face.lineTo(edgeX - DY[side] / 2, edgeY + DX[side] / 2);
      face.closePath();
      if (!laid.has(slope)) laySlates(joints, odd, { x, y, tile }, slope, SLATES[level - 1]!);
      laid.add(slope);
    }
  });

  slopes.forEach(({ face, joints, odd }, slope) => {
    brush.save();
    brush.clip(face);
    if (!isPlain) {
      Object.assign(brush, { fillStyle: LIGHT[slope] }).fill(face);
      Object.assign(brush, { fillStyle: '#ffffff0d' }).fill(odd);
    }
    Object.assign(brush, { strokeStyle: joint, lineWidth: 0.04 }).stroke(joints);
    brush.restore();
  });
}

/** A roof goes on behind walls, and has no eaves where it meets a higher one. */
function tilesToEaves(maze: Maze, x: number, y: number, dir: Direction, level: number): number {
  const along = (tiles: number): number | null =>
    levelAt(maze, x + DX[dir] * tiles, y + DY[dir] * tiles);
  let last = along(0) === level ? 0 : along(-1) === level ? -1 : Infinity;
  for (let tiles = 1; tiles <= WIDEST_SLOPE; tiles++) {
    const next = along(tiles);
    if (next === level) last = tiles;
    else if (next !== null) return next > level && last === tiles - 1 ? WIDEST_SLOPE : last;
  }
  return last;
}

/** One tile's worth, in staggered courses, with their cut ends towards the eaves. */
function laySlates(
  joints: Path2D,
  odd: Path2D,
  { x, y, tile }: { x: number; y: number; tile: number },
  down: Direction,
  { cut, across }: Slate,
): void {
  const size = 1 / across;
  const [dx, dy] = [DX[down], DY[down]];
  const turn = Math.atan2(-dx, dy);
  for (let course = 0; course < across; course++) {
    const stagger = ((dx === 0 ? y : x) * across + course) % 2;
    for (let slate = -stagger; slate < across; slate++) {
      const [side, drop] = [(slate + 0.5 + stagger / 2) * size - 0.5, course * size - 0.5];
      const [midX, midY] = [x + 0.5 + dy * side + dx * drop, y + 0.5 - dx * side + dy * drop];
      const isOdd = scramble(tile * 32 + course * 5 + slate) % 5 === 0;
      for (const path of isOdd ? [joints, odd] : [joints]) {
        const corner = (aside: number, along: number): [number, number] => [
          midX + (dy * aside + dx * along) * size,
          midY + (dy * along - dx * aside) * size,
        ];
        path.moveTo(...corner(0.5, 0));
        if (cut === 'round') path.ellipse(midX, midY, size / 2, size * 0.9, turn, 0, Math.PI);
        else for (const [aside, along] of CORNERS[cut]) path.lineTo(...corner(aside, along));
      }
    }
  }
}
