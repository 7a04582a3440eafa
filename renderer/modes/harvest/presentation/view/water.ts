/** Ponds and marsh pools, each with a ragged bank of its own. */
import { WATER } from '../countryside';
import { TILE } from '../../../../maze/maze';
import { scramble } from '../../../../maze/random';
import { traceWalls, type Area } from '../../../../maze/wall-outline';
import { sceneryAt } from '../../rules/deposits';
import type { Land } from '../../rules/state';
import { forEachTile, paintStamp, type Brush, type Easel } from '../../../../view/paint/easel';
import { pathOf } from '../../../../view/paint/walls';
import { chanceAt, paintBlobs, type Blob } from './blobs';

/** One parcel in this many has each. */
const ONE_IN = { lily: 9, ripple: 4, reeds: 3 };

export function paintWater(brush: Brush, easel: Easel, land: Land, area: Area): void {
  const { maze } = easel;
  const isWater = (x: number, y: number): boolean =>
    x >= 0 && x < maze.width && maze.tiles[y * maze.width + x] === TILE.gap;
  if (easel.isPlain) {
    const ponds = pathOf(traceWalls(isWater, area, 0.2));
    Object.assign(brush, { fillStyle: WATER.deep, strokeStyle: WATER.shore, lineWidth: 0.07 });
    brush.fill(ponds);
    return brush.stroke(ponds);
  }

  const isOpenWater = (x: number, y: number): boolean =>
    [-1, 1].every((by) => isWater(x + by, y) && isWater(x, y + by));
  const [pools, ponds, depths]: [Blob[], Blob[], Blob[]] = [[], [], []];
  forEachTile(maze, area, (x, y, tile) => {
    if (!isWater(x, y)) return;
    const isPool = [-1, 1].every((by) => !isWater(x + 2 * by, y) && !isWater(x, y + 2 * by));
    const blobs = isPool ? pools : ponds;
    const radius = 0.26 + 0.26 * chanceAt(tile, 0);
    // The smaller it is, the farther it sits from the bank.
    const inward = (across: number, down: number): number =>
      (Number(isWater(x + across, y + down)) - Number(isWater(x - across, y - down))) * (0.6 - radius);
    blobs.push({ x: x + 0.5 + inward(1, 0), y: y + 0.5 + inward(0, 1), radius });
    if (isWater(x + 1, y) && isWater(x, y + 1))
      blobs.push({ x: x + 1, y: y + 1, radius: (isPool ? 0.55 : 0.74) + 0.2 * chanceAt(tile, 1) });
    if (isOpenWater(x, y)) depths.push({ x: x + 0.5, y: y + 0.5, radius: 0.72 + 0.3 * chanceAt(tile, 2) });
  });
  paintBlobs(brush, [...pools, ...ponds], WATER.bank, 1.2);
  paintBlobs(brush, ponds, WATER.foam, 1.05, 0.02);
  paintBlobs(brush, ponds, WATER.shallow);
  paintBlobs(brush, depths, WATER.deep);
  paintBlobs(brush, pools, WATER.scum, 1.05, 0.03);
  paintBlobs(brush, pools, WATER.murk);

  brush.beginPath();
  forEachTile(maze, area, (x, y, tile) => {
    if (!isWater(x, y) || !isWater(x + 1, y + 1) || scramble(tile) % ONE_IN.ripple > 1) return;
    const [left, top] = [x + 0.55 + 0.2 * chanceAt(tile, 3), y + 0.7 + 0.4 * chanceAt(tile, 4)];
    brush.moveTo(left, top);
    brush.quadraticCurveTo(left + 0.25, top + 0.1, left + 0.5, top);
  });
  Object.assign(brush, { strokeStyle: '#cfe9ff48', lineWidth: 0.045, lineCap: 'round' }).stroke();
  forEachTile(maze, area, (x, y, tile) => {
    if (!isWater(x, y)) return;
    const chance = scramble(tile);
    const spot = { x: x + 0.5, y: y + 0.45, size: 0.95 };
    if (isOpenWater(x, y)) {
      if (chance % ONE_IN.lily === 0) paintStamp(brush, easel, { art: 'land/lily' }, spot);
    } else if (chance % ONE_IN.reeds === 0) {
      const art = sceneryAt(land, tile) === 'marsh' ? 'props/marsh/reeds' : 'land/reeds';
      paintStamp(brush, easel, { art }, spot);
    }
  });
}
