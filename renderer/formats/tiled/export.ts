/** Our own Tiled maps, whose tiles are classed by what they are and so need no guessing. */
import { kindAt, pointAt, TILE, type Maze, type Tile } from '../../maze/maze';
import { versionToWrite } from '../maze-versions';
import { isFlat, TILE_BY_WORD } from '../tile-table';
import { HEIGHTS_LAYER, OWN_MARK, OWN_VERSION, type TiledMap } from './map';
import {
  joinsAt,
  SHEET_COLUMNS,
  SHEET_NAME,
  TILE_CLASSES,
  TILE_PIXELS,
  WALL_SHAPES,
  WALL_SIDES,
} from './own-tileset';
import { mazeFromTiled } from './place';
import type { Meanings } from './symbols';

const TILE_SIZE = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
const GID_BY_CLASS = new Map(TILE_CLASSES.map((name, id) => [name, id + 1]));

export const OWN_TILESET = {
  firstgid: 1,
  name: 'hallowmaze',
  ...TILE_SIZE,
  tilecount: TILE_CLASSES.length,
};

/** With this, Tiled's terrain brush picks the shape of wall that fits. */
export const WALL_TERRAIN = {
  set: { name: 'Walls', type: 'edge', tile: 0 },
  colour: { name: 'wall', color: '#8f7bff', tile: 0, probability: 1 },
  tiles: Array.from({ length: WALL_SHAPES - 1 }, (_, i) => ({
    tileid: i + 1,
    // Clockwise from the top, each side and then a corner.
    wangid: WALL_SIDES.flatMap((_step, side) => [Number(joinsAt(i + 1, side)), 0]),
  })),
};

/** What the JSON and the XML have in common. */
export function partsOfExport(maze: Maze) {
  const { name, author, theme, width, height } = maze;
  const heightGid = (digit: string): number => GID_BY_CLASS.get(`height-${digit}`) ?? 0;
  const layers = [
    { name: 'maze', data: Array.from(maze.tiles, (_, tile) => gidAt(maze, tile)) },
    ...(isFlat(maze) ? [] : [{ name: HEIGHTS_LAYER, data: Array.from(maze.heights, heightGid) }]),
  ].map((layer, i) => ({ id: i + 1, width, height, ...layer }));
  const version = versionToWrite(maze, []);
  const own = { [OWN_MARK]: 'maze', [OWN_VERSION]: version > 1 ? String(version) : undefined };
  return {
    header: {
      version: '1.8',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      width,
      height,
      ...TILE_SIZE,
      nextlayerid: layers.length + 1,
      nextobjectid: 1,
    },
    properties: Object.entries({ ...own, name, author, theme }).flatMap(([key, value]) =>
      value === undefined ? [] : { name: key, type: 'string', value },
    ),
    layers,
  };
}

function gidAt(maze: Maze, tile: Tile): number {
  const { mark, word } = kindAt(maze, tile);
  if (mark !== TILE.wall) return GID_BY_CLASS.get(word)!;
  const { x, y } = pointAt(maze, tile);
  return WALL_SIDES.reduce((gid, step, side) => {
    const isInRow = x + step.x >= 0 && x + step.x < maze.width;
    const isWall = isInRow && maze.tiles[(y + step.y) * maze.width + x + step.x] === TILE.wall;
    return isWall ? gid + (1 << side) : gid;
  }, 1);
}

/** Tiled's JSON cannot hold a picture, so this names a sheet that has to lie beside it. */
export function formatTiled(maze: Maze): string {
  const { header, properties, layers } = partsOfExport(maze);
  const { set, colour, tiles } = WALL_TERRAIN;
  const tileset = {
    ...OWN_TILESET,
    image: SHEET_NAME,
    imagewidth: SHEET_COLUMNS * TILE_PIXELS,
    imageheight: Math.ceil(TILE_CLASSES.length / SHEET_COLUMNS) * TILE_PIXELS,
    columns: SHEET_COLUMNS,
    margin: 0,
    spacing: 0,
    tiles: TILE_CLASSES.map((type, id) => ({ id, type })),
    wangsets: [{ ...set, colors: [colour], wangtiles: tiles }],
  };
  const shown = { type: 'tilelayer', visible: true, opacity: 1, x: 0, y: 0 };
  const map = {
    type: 'map',
    ...header,
    infinite: false,
    properties,
    tilesets: [tileset],
    layers: layers.map((layer) => ({ ...shown, ...layer })),
  };
  return `${JSON.stringify(map)}\n`;
}

/** `null` for anyone else's map, and for ours once it holds something that we did not put there. */
export function mazeFromOwnExport(map: TiledMap): Maze | null {
  if (!map.isOwnExport) return null;
  const meanings: Meanings = {};
  for (const { id, kind, names } of map.symbols) {
    const meaning = kind === 'empty' ? TILE.floor : TILE_BY_WORD.get(names[0] ?? '');
    if (!meaning || kind === 'object') return null;
    meanings[id] = meaning;
  }
  return mazeFromTiled(map, meanings).maze;
}
