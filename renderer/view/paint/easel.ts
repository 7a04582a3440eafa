import { artIn, type Drawing } from '../../art/library';
import { BAKED_DRAWINGS } from '../../art/tiles';
import { createStamps, loadDrawings } from '../../art/raster';
import { paletteOf, placeOfTheme, themeOf, type Palette } from '../../art/themes';
import { isTown, middleOf, TILE, type Maze, type Tile } from '../../maze/maze';
import { propSpots, type PropSpot } from '../../maze/prop-spots';
import { hasOuterWalls, wallsOf, type Area, type WallTest } from '../../maze/wall-outline';
import { LAMPLIGHT, moonlight } from './materials/light';
import { loadMaterial, materialOf } from './materials/loading';
import { RISE } from './materials/material';
import { lightingFor, Swatches, type Lighting } from './materials/swatches';

/** A maze, ready to be painted piece by piece at one size. Painters measure in tiles. */
export interface Easel {
  maze: Maze;
  /** Device pixels to a tile. */
  tileSize: number;
  palette: Palette;
  /** No halo, texture or props. */
  isPlain: boolean;
  isWall: WallTest;
  /** Whether some walls lie outside the maze. */
  overhangs: boolean;
  /** Whether it has heights, gaps or ladders. */
  hasRelief: boolean;
  /** For a maze that is built of its place's material. Any other is drawn in luminous lines. */
  lighting?: Lighting;
  props: (PropSpot & { art: string })[];
  /** In place of the flagstones and any heights. */
  paintTerrain?(brush: Brush, area: Area): void;
  /** In place of the luminous walls. */
  paintWalls?(brush: Brush, easel: Easel, area: Area): void;
  stamp: ReturnType<typeof createStamps>;
}

export type Brush = CanvasRenderingContext2D;

/** In tiles: no prop stands this near the king. */
const THRONE_ROOM = 4;

/** Has to be done before that maze is painted. */
export function loadThemeArt(maze: Maze): Promise<unknown> | null {
  const material = loadMaterial(maze);
  const drawings = loadDrawings(
    [
      ...artIn(`props/${placeOfTheme(themeOf(maze))}`),
      ...artIn('pickups').filter((art) => art.includes('sweet')),
    ]
      .map((art): Drawing => ({ art }))
      .concat(
        Object.entries(BAKED_DRAWINGS).flatMap(([kind, it]) =>
          maze.tiles.includes(kind) ? it : [],
        ),
      ),
  );
  return material ? Promise.all([material, drawings]) : drawings;
}

export function easelFor(
  maze: Maze,
  tileSize: number,
  highContrast: boolean,
  hasProps = !highContrast,
): Easel {
  const theme = themeOf(maze);
  const choices = artIn(`props/${placeOfTheme(theme)}`);
  const throne = maze.tiles.indexOf(TILE.king);
  const isClearOfThrone = ({ x, y }: PropSpot): boolean =>
    throne < 0 ||
    Math.hypot(x - middleOf(maze, throne).x, y - middleOf(maze, throne).y) > THRONE_ROOM;
  const spots = hasProps ? propSpots(maze).filter(isClearOfThrone) : [];
  const palette = paletteOf(theme, highContrast);
  const material = highContrast ? undefined : materialOf(maze);
  // A prop stands on the wall's top.
  const rise = material ? RISE : 0;
  return {
    maze,
    tileSize,
    palette,
    lighting:
      material &&
      lightingFor(`${theme} ${tileSize}`, () => ({
        cold: new Swatches(material, moonlight(palette), tileSize),
        warm: new Swatches(material, LAMPLIGHT, tileSize),
      })),
    isPlain: highContrast,
    isWall: wallsOf(maze),
    overhangs: hasOuterWalls(maze),
    hasRelief: isTown(maze),
    props: spots.map((spot, i) => ({
      ...spot,
      y: spot.y - rise,
      art: choices[i % choices.length]!,
    })),
    stamp: createStamps(),
  };
}

/** Visits the tiles of the maze that lie in the area, in reading order. */
export function forEachTile(
  { width, height }: Maze,
  area: Area,
  visit: (x: number, y: number, tile: Tile) => void,
): void {
  for (let y = Math.max(0, area.y); y < Math.min(height, area.y + area.height); y++) {
    for (let x = Math.max(0, area.x); x < Math.min(width, area.x + area.width); x++) {
      visit(x, y, y * width + x);
    }
  }
}

/** Centred on `x, y`, and on whole pixels so that it is not blurred. */
export function paintStamp(
  brush: Brush,
  { stamp, tileSize }: Easel,
  drawing: Drawing,
  { x, y, size }: PropSpot,
): void {
  const image = stamp(drawing, size * tileSize);
  const corner = (centre: number): number =>
    Math.round(centre * tileSize - image.width / 2) / tileSize;
  brush.drawImage(image, corner(x), corner(y), image.width / tileSize, image.height / tileSize);
}
