/** An analysed parcel is stained by its richest seam, flat on the ground, where nothing is to be eaten. */
import { GOOD_COLOURS } from '../countryside';
import { TILE, type Point, type Tile } from '../../../../maze/maze';
import { isDiscovered, knownDeposit } from '../../rules/deposits';
import { RESOURCES, tableOf, type Resource } from '../../rules/kinds';
import type { Harvest } from '../../rules/state';
import { hasFood } from '../../../../rules/world';
import type { Dressing } from '../../../../view/frame';
import type { Brush, Easel } from '../../../../view/paint/easel';

/** By the dressing's `overlay`. */
export const DEPTHS_SHOWN = ['surface', 'deep', undefined] as const;

/** Surveyor's signs, a unit across, so that colour is not all that tells them apart. */
const SEAM_SIGNS: Record<Resource, string> = {
  water: 'M-.5-.15q.25-.3.5 0t.5 0M-.5.25q.25-.3.5 0t.5 0',
  gas: 'M-.42.2a.22.22 0 1 0 .44 0a.22.22 0 1 0-.44 0M.1-.22a.17.17 0 1 0 .34 0a.17.17 0 1 0-.34 0',
  ore: 'M-.5.3l.32-.62l.24.42l.16-.22l.28.42',
};
const SIGN_PATHS = RESOURCES.map((resource) => new Path2D(SEAM_SIGNS[resource]));
/** By richness: none, poor, fair or rich. The size is in tiles; the wash is an opacity. */
const STAINS = [
  { size: 0, wash: '00' },
  { size: 0.3, wash: '12' },
  { size: 0.46, wash: '28' },
  { size: 0.62, wash: '48' },
];
const SPOTS = [
  { x: 0.5, y: 0.5, scale: 1 },
  { x: 0.18, y: 0.16, scale: 0.5 },
  { x: 0.82, y: 0.84, scale: 0.5 },
  { x: 0.82, y: 0.16, scale: 0.5 },
];
const SEAMS_AT = tableOf(['surface', 'deep'] as const, (depth) =>
  RESOURCES.map((resource) => `${resource}-${depth}` as const),
);
const GRADES_PER_STAIN = 3;

/** A mark is two bits for the richness of each resource, above two flags. */
const [ANALYSED, HAS_FOOD] = [1, 2];
const shiftFor = (resource: number): number => 2 + 2 * resource;

export function depositMark(game: Harvest, tile: Tile, { overlay }: Dressing): number {
  const depth = DEPTHS_SHOWN[overlay];
  const kind = game.land.maze.tiles[tile];
  if (!depth || !isDiscovered(game, tile) || kind === TILE.wall || kind === TILE.gap) return 0;
  let mark = ANALYSED | (hasFood(game, tile) ? HAS_FOOD : 0);
  SEAMS_AT[depth].forEach((seam, i) => {
    const { grade, amount, full } = knownDeposit(game, tile, seam)!;
    if (amount > 0) mark |= Math.ceil((grade * amount) / full / GRADES_PER_STAIN) << shiftFor(i);
  });
  return mark;
}

export function paintDepositMark(brush: Brush, _: Easel, { x, y }: Point, mark: number): void {
  const found = RESOURCES.map((resource, i) => ({
    colour: GOOD_COLOURS[resource],
    sign: SIGN_PATHS[i]!,
    ...STAINS[(mark >> shiftFor(i)) & 3]!,
  }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size);
  const [richest] = found;
  if (!richest) {
    // A surveyor's peg: analysed, and barren.
    brush.fillStyle = '#ffffff38';
    return brush.fillRect(x + 0.47, y + 0.47, 0.06, 0.06);
  }
  brush.fillStyle = richest.colour + richest.wash;
  brush.fillRect(x, y, 1, 1);
  // The middle is the richest seam's, unless a sweet has it.
  const spots = mark & HAS_FOOD ? SPOTS.slice(1) : SPOTS;
  found.forEach(({ colour, sign, size }, i) => {
    const spot = spots[i]!;
    const shown = size * spot.scale;
    brush.save();
    brush.transform(shown, 0, 0, shown, x + spot.x, y + spot.y);
    Object.assign(brush, {
      strokeStyle: `${colour}cc`,
      lineWidth: (0.02 + 0.06 * shown) / shown,
      lineCap: 'round',
      lineJoin: 'round',
    });
    brush.stroke(sign);
    brush.restore();
  });
}
