/** An island of wall that has come alive: its own stones by lamplight, with whatever grows and hangs on it. */
import { scramble } from '../../../maze/random';
import {
  traceWalls,
  TRACING_MARGIN,
  WALL_INSET,
  widened,
  type Area,
  type WallTest,
} from '../../../maze/wall-outline';
import { forEachTile, paintStamp, type Brush, type Easel } from '../easel';
import { pathOf } from '../walls';
import { FLAME } from './light';
import { RISE } from './material';
import type { Swatches } from './swatches';
import { paintSolidWalls, topOf } from './walls';

/** Props are drawn for moonlight. */
const WARM_PROPS = 'sepia(1) saturate(1.7) brightness(2.1)';
const BLOOMS_A_TILE = 4;

export interface Island {
  isWall: WallTest;
  /** Chooses among the ways that its place has of coming alive. */
  seed: number;
}

/** Of a list of such ways. Each list is chosen from apart. */
export function chosenFor<T>(
  { seed }: Pick<Island, 'seed'>,
  choices: readonly T[],
  salt: number,
): T {
  return choices[scramble(seed * 8 + salt) % choices.length]!;
}

export function paintAlight(
  brush: Brush,
  easel: Easel,
  warm: Swatches,
  island: Island,
  shown: Area,
): void {
  const { isWall } = island;
  const area = widened(shown, TRACING_MARGIN);
  const outlines = traceWalls(isWall, area);
  paintSolidWalls(brush, warm, outlines, shown);

  brush.save();
  brush.clip(topOf(pathOf(outlines)));
  const bloom = chosenFor(island, warm.material.blooms, 1);
  forEachTile(easel.maze, area, (x, y, tile) => {
    for (let nth = 0; nth < BLOOMS_A_TILE && isWall(x, y); nth++) {
      const bits = scramble(tile * BLOOMS_A_TILE + nth);
      // One to each quarter of the tile, so that they never clump.
      const [across, down] = [(nth % 2) + (bits % 16) / 20, (nth >> 1) + ((bits >> 4) & 15) / 20];
      if (bits % 7 > 1) warm.stamp(brush, bloom, { x: x + across / 2, y: y + down / 2 - RISE });
    }
  });
  brush.restore();

  const hanging = chosenFor(island, warm.material.hangings, 2);
  const isFront = (x: number, y: number): boolean => isWall(x, y) && !isWall(x, y + 1);
  forEachTile(easel.maze, area, (x, y) => {
    if (isFront(x, y) && isFront(x + 1, y))
      warm.stamp(brush, hanging, { x: x + 1, y: y + 1 - WALL_INSET - RISE });
  });

  for (const prop of easel.props) {
    const [x, y] = [Math.floor(prop.x), Math.floor(prop.y + RISE)];
    if (
      x < area.x ||
      y < area.y ||
      x > area.x + area.width ||
      y > area.y + area.height ||
      !isWall(x, y)
    )
      continue;
    const halo = brush.createRadialGradient(prop.x, prop.y, 0, prop.x, prop.y, 0.75 * prop.size);
    halo.addColorStop(0, `${FLAME.body}a0`);
    halo.addColorStop(1, `${FLAME.body}00`);
    Object.assign(brush, { fillStyle: halo }).fillRect(
      prop.x - prop.size,
      prop.y - prop.size,
      2 * prop.size,
      2 * prop.size,
    );
    brush.filter = WARM_PROPS;
    paintStamp(brush, easel, prop, prop);
    brush.filter = 'none';
  }
}
