/** Ponds and pools. Neighbours run together into one mere, which the paths cross on planks. */
import { PLANKS, WATER } from '../countryside';
import { TILE } from '../../../../maze/maze';
import { scramble } from '../../../../maze/random';
import { traceWalls, type Area } from '../../../../maze/wall-outline';
import { sceneryAt } from '../../rules/deposits';
import type { Land } from '../../rules/state';
import { forEachTile, paintStamp, type Brush, type Easel } from '../../../../view/paint/easel';
import { pathOf } from '../../../../view/paint/walls';
import { chanceAt, paintBlobs, withinReach, type Blob } from './blobs';

/** One parcel in this many has each. */
const ONE_IN = { lily: 9, ripple: 4, reeds: 4 };

const PLANKS_A_TILE = 4;

const isWaterAt = ({ maze }: Land, x: number, y: number): boolean =>
  x >= 0 && x < maze.width && maze.tiles[y * maze.width + x] === TILE.gap;

/** A path with water on both hands, or a crossing with water at three corners. */
function isBoardwalk(land: Land, x: number, y: number): boolean {
  const water = (across: number, down: number): number =>
    Number(isWaterAt(land, x + across, y + down));
  if (water(0, 0)) return false;
  const corners = water(-1, -1) + water(1, -1) + water(-1, 1) + water(1, 1);
  return water(-1, 0) + water(1, 0) === 2 || water(0, -1) + water(0, 1) === 2 || corners >= 3;
}

function paintBoardwalks(brush: Brush, land: Land, area: Area): void {
  forEachTile(land.maze, area, (x, y, tile) => {
    if (!isBoardwalk(land, x, y)) return;
    const runsAcross = isWaterAt(land, x, y - 1);
    const isCrossing = !runsAcross && !isWaterAt(land, x - 1, y);
    for (let i = 0; i < PLANKS_A_TILE; i++) {
      const inset = isCrossing ? 0 : 0.06 + 0.1 * chanceAt(tile, i + 8);
      const [along, thick, long] = [i / PLANKS_A_TILE, 0.86 / PLANKS_A_TILE, 1 - 2 * inset];
      brush.fillStyle = PLANKS[scramble(tile + i) % PLANKS.length]!;
      if (runsAcross) brush.fillRect(x + along, y + inset, thick, long);
      else brush.fillRect(x + inset, y + along, long, thick);
    }
  });
}

export function paintWater(brush: Brush, easel: Easel, land: Land, area: Area): void {
  const { maze } = easel;
  const isWater = (x: number, y: number): boolean => isWaterAt(land, x, y);
  if (easel.isPlain) {
    const ponds = pathOf(traceWalls(isWater, area, 0.2));
    Object.assign(brush, { fillStyle: WATER.deep, strokeStyle: WATER.shore, lineWidth: 0.07 });
    brush.fill(ponds);
    return brush.stroke(ponds);
  }

  const isWet = (x: number, y: number): boolean => isWater(x, y) || isBoardwalk(land, x, y);
  const isOpenWater = (x: number, y: number): boolean =>
    [-1, 1].every((by) => isWater(x + by, y) && isWater(x, y + by));
  const [shallows, depths]: [Blob[], Blob[]] = [[], []];
  forEachTile(maze, withinReach(area), (x, y, tile) => {
    if (!isWet(x, y)) return;
    const radius = 0.3 + 0.3 * chanceAt(tile, 0);
    // The smaller it is, the farther it sits from the bank.
    const inward = (across: number, down: number): number =>
      (Number(isWet(x + across, y + down)) - Number(isWet(x - across, y - down))) * (0.62 - radius);
    shallows.push({ x: x + 0.5 + inward(1, 0), y: y + 0.5 + inward(0, 1), radius });
    if (isWet(x + 1, y) && isWet(x, y + 1) && isWet(x + 1, y + 1))
      shallows.push({ x: x + 1, y: y + 1, radius: 0.64 + 0.16 * chanceAt(tile, 1) });
    if (isOpenWater(x, y))
      depths.push({ x: x + 0.5, y: y + 0.5, radius: 0.72 + 0.3 * chanceAt(tile, 2) });
  });
  paintBlobs(brush, shallows, WATER.bank, 1.2);
  paintBlobs(brush, shallows, WATER.foam, 1.04, 0.02);
  paintBlobs(brush, shallows, WATER.shallow);
  paintBlobs(brush, depths, WATER.deep);

  brush.beginPath();
  forEachTile(maze, withinReach(area), (x, y, tile) => {
    if (!isWater(x, y) || !isWater(x + 1, y + 1) || scramble(tile) % ONE_IN.ripple > 1) return;
    const [left, top] = [x + 0.55 + 0.2 * chanceAt(tile, 3), y + 0.7 + 0.4 * chanceAt(tile, 4)];
    brush.moveTo(left, top);
    brush.quadraticCurveTo(left + 0.25, top + 0.1, left + 0.5, top);
  });
  Object.assign(brush, { strokeStyle: '#cfe9ff48', lineWidth: 0.045, lineCap: 'round' }).stroke();
  paintBoardwalks(brush, land, area);
  forEachTile(maze, withinReach(area), (x, y, tile) => {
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
