/** The tiles of our exports. `npm run tileset` draws their pictures, in this order. */
import { KINDS, TILE } from '../../maze/maze';
import { NEWEST_TILES_VERSION } from '../maze-versions';

export const TILE_PIXELS = 32;
export const SHEET_COLUMNS = 8;
/** A new kind of tile makes a new sheet, which must not be mistaken for an older one beside it. */
export const SHEET_NAME = `hallowmaze-tiles-${NEWEST_TILES_VERSION}.png`;

/** Up, right, down and left. A wall tile's id has a bit for each side on which more wall lies. */
export const WALL_SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
export const WALL_SHAPES = 2 ** WALL_SIDES.length;

/** By tile id. Every shape of wall is a `wall`, so any of them may be painted anywhere. */
export const TILE_CLASSES = [
  ...Array<string>(WALL_SHAPES).fill('wall'),
  ...KINDS.filter(({ mark }) => mark !== TILE.wall).map(({ word }) => word),
  'height-1',
  'height-2',
  'height-3',
];

export function joinsAt(wallId: number, side: number): boolean {
  return (wallId & (1 << side)) !== 0;
}
