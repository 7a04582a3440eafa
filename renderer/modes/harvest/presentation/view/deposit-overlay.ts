/** Each analysed parcel gets a plot, and in it a sign for each resource, as big as its seam is rich. */
import { drawingOfGood, GOOD_COLOURS } from '../countryside';
import { TILE, type Point, type Tile } from '../../../../maze/maze';
import { isDiscovered, knownDeposit } from '../../rules/deposits';
import { RESOURCES, SEAM_PARTS, SEAMS } from '../../rules/kinds';
import type { Harvest } from '../../rules/state';
import type { Dressing } from '../../../../view/frame';
import { paintStamp, type Brush, type Easel } from '../../../../view/paint/easel';

/** By the dressing's `overlay`. */
export const DEPTHS_SHOWN = ['surface', 'deep', undefined] as const;

/** Where each resource's sign goes in a parcel. */
const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
];
/** By richness: none, poor, fair or rich. The size is in tiles; the wash is an opacity. */
const SIGNS = [
  { size: 0, wash: '00' },
  { size: 0.38, wash: '30' },
  { size: 0.54, wash: '4c' },
  { size: 0.72, wash: '68' },
];
const GRADES_PER_SIGN = 3;

/** A mark is the plot's depth in two bits, then two for the richness of each resource. */
const PLOT = { surface: 1, deep: 2 };
const shiftFor = (resource: number): number => 2 + 2 * resource;

export function depositMark(game: Harvest, tile: Tile, { overlay }: Dressing): number {
  const depthShown = DEPTHS_SHOWN[overlay];
  const kind = game.land.maze.tiles[tile];
  if (!depthShown || !isDiscovered(game, tile) || kind === TILE.wall || kind === TILE.gap) return 0;
  let mark = PLOT[depthShown];
  for (const seam of SEAMS) {
    const { resource, depth } = SEAM_PARTS[seam];
    if (depth !== depthShown) continue;
    const { grade, amount, full } = knownDeposit(game, tile, seam)!;
    if (amount > 0)
      mark |=
        Math.ceil((grade * amount) / full / GRADES_PER_SIGN) <<
        shiftFor(RESOURCES.indexOf(resource));
  }
  return mark;
}

export function paintDepositMark(brush: Brush, easel: Easel, { x, y }: Point, mark: number): void {
  const richness = RESOURCES.map((_, i) => (mark >> shiftFor(i)) & 3);
  const richest = Math.max(...richness);
  const isDeep = (mark & 3) === PLOT.deep;
  brush.beginPath();
  brush.roundRect(x + 0.05, y + 0.05, 0.9, 0.9, isDeep ? 0.4 : 0.12);
  brush.fillStyle = GOOD_COLOURS[RESOURCES[richness.indexOf(richest)]!] + SIGNS[richest]!.wash;
  brush.fill();
  Object.assign(brush, {
    strokeStyle: isDeep ? '#ff7ad955' : '#ffffff30',
    lineWidth: 0.03,
  }).stroke();
  RESOURCES.forEach((resource, i) => {
    const { size } = SIGNS[richness[i]!]!;
    const out = (0.96 - size) / 2;
    const spot = { x: x + 0.5 + CORNERS[i]!.x * out, y: y + 0.5 + CORNERS[i]!.y * out, size };
    if (size > 0) paintStamp(brush, easel, drawingOfGood(resource), spot);
  });
}
