/** Our own Tiled maps, whose tiles are classed by what they are and so need no guessing. */
import { TILE, type Maze, type TileKind } from '../../maze/maze';
import { isFlat, TILE_BY_WORD } from '../tile-table';
import { HEIGHTS_LAYER, OWN_MARK, type TiledMap } from './map';
import { mazeFromTiled } from './place';
import type { Meanings } from './symbols';

const TILE_PIXELS = 16;
const KIND_BY_CLASS = new Map<string, TileKind>(Object.entries(TILE_BY_WORD));
const KINDS: string[] = [...KIND_BY_CLASS.values()];
const CLASSES = [...KIND_BY_CLASS.keys(), 'height-1', 'height-2', 'height-3'];

export function formatTiled(maze: Maze): string {
  const { name, author, theme, width, height } = maze;
  const tileSize = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
  const tileGid = (kind: string): number => (kind === TILE.floor ? 0 : KINDS.indexOf(kind) + 1);
  const heightGid = (digit: string): number => CLASSES.indexOf(`height-${digit}`) + 1;
  const layers = [
    { name: 'maze', opacity: 1, data: Array.from(maze.tiles, tileGid) },
    ...(isFlat(maze)
      ? []
      : [{ name: HEIGHTS_LAYER, opacity: 0.5, data: Array.from(maze.heights, heightGid) }]),
  ];
  const map = {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    ...tileSize,
    nextlayerid: layers.length + 1,
    nextobjectid: 1,
    properties: Object.entries({ [OWN_MARK]: 'maze', name, author, theme })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => ({ name: key, type: 'string', value })),
    tilesets: [
      {
        firstgid: 1,
        name: 'hallowmaze',
        ...tileSize,
        tilecount: CLASSES.length,
        columns: 0,
        margin: 0,
        spacing: 0,
        tiles: CLASSES.map((type, id) => ({ id, type })),
      },
    ],
    layers: layers.map((layer, i) => ({
      id: i + 1,
      type: 'tilelayer',
      visible: true,
      x: 0,
      y: 0,
      width,
      height,
      ...layer,
    })),
  };
  return `${JSON.stringify(map)}\n`;
}

/** `null` for anyone else's map, and for ours once it holds something that we did not put there. */
export function mazeFromOwnExport(map: TiledMap): Maze | null {
  if (!map.isOwnExport) return null;
  const meanings: Meanings = {};
  for (const { id, kind, names } of map.symbols) {
    const meaning = kind === 'empty' ? TILE.floor : KIND_BY_CLASS.get(names[0] ?? '');
    if (!meaning || kind === 'object') return null;
    meanings[id] = meaning;
  }
  return mazeFromTiled(map, meanings).maze;
}
