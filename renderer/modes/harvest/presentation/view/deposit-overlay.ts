/** An analysed parcel is stained by its richest seam, flat on the ground, where nothing is to be eaten. */
import { GOOD_COLOURS } from '../countryside';
import { TILE, type Point, type Tile } from '../../../../maze/maze';
import { isDiscovered, knownDeposit } from '../../rules/deposits';
import { RESOURCES, type Resource } from '../../rules/kinds';
import type { Harvest } from '../../rules/state';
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
  { size: 0.3, wash: '22' },
  { size: 0.46, wash: '48' },
  { size: 0.62, wash: '78' },
];
const GRADES_PER_STAIN = 3;

/** A mark is the depth in two bits, then two for the richness of each resource. */
const PLOT = { surface: 1, deep: 2 };
const shiftFor = (resource: number): number => 2 + 2 * resource;

export function depositMark(game: Harvest, tile: Tile, { overlay }: Dressing): number {
  const depth = DEPTHS_SHOWN[overlay];
  const kind = game.land.maze.tiles[tile];
  if (!depth || !isDiscovered(game, tile) || kind === TILE.wall || kind === TILE.gap) return 0;
  return RESOURCES.reduce((mark, resource, i) => {
    const { grade, amount, full } = knownDeposit(game, tile, `${resource}-${depth}`)!;
    const richness = amount > 0 ? Math.ceil((grade * amount) / full / GRADES_PER_STAIN) : 0;
    return mark | (richness << shiftFor(i));
  }, PLOT[depth]);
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
  brush.beginPath();
  brush.roundRect(x + 0.02, y + 0.02, 0.96, 0.96, (mark & 3) === PLOT.deep ? 0.48 : 0.2);
  brush.fillStyle = richest.colour + richest.wash;
  brush.fill();
  found.forEach(({ colour, sign, size }, i) => {
    const shown = found.length > 1 ? size * 0.7 : size;
    const along = found.length > 1 ? 0.28 + (0.44 * i) / (found.length - 1) : 0.5;
    brush.save();
    brush.transform(shown, 0, 0, shown, x + along, y + along);
    Object.assign(brush, { strokeStyle: colour, lineWidth: 0.055 / shown, lineCap: 'round', lineJoin: 'round' });
    brush.stroke(sign);
    brush.restore();
  });
}
