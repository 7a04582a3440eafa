/** Our own Tiled maps, whose tiles are classed by what they are and so need no guessing. */
import { TILE, type Maze } from '../../maze/maze';
import { versionToWrite } from '../maze-versions';
import { isFlat, TILE_BY_WORD } from '../tile-table';
import { HEIGHTS_LAYER, OWN_MARK, OWN_VERSION, type TiledMap } from './map';
import { mazeFromTiled } from './place';
import type { Meanings } from './symbols';

const TILE_PIXELS = 16;
const MARKS: string[] = [...TILE_BY_WORD.values()];
const CLASSES = [...TILE_BY_WORD.keys(), 'height-1', 'height-2', 'height-3'];

export function formatTiled(maze: Maze): string {
  const { name, author, theme, width, height } = maze;
  const tileSize = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
  const tileGid = (kind: string): number => (kind === TILE.floor ? 0 : MARKS.indexOf(kind) + 1);
  const heightGid = (digit: string): number => CLASSES.indexOf(`height-${digit}`) + 1;
  const layers = [
    { name: 'maze', opacity: 1, data: Array.from(maze.tiles, tileGid) },
    ...(isFlat(maze)
      ? []
      : [{ name: HEIGHTS_LAYER, opacity: 0.5, data: Array.from(maze.heights, heightGid) }]),
  ];
  const version = versionToWrite(maze, []);
  const own = { [OWN_MARK]: 'maze', [OWN_VERSION]: version > 1 ? String(version) : undefined };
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
    properties: Object.entries({ ...own, name, author, theme })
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
    const meaning = kind === 'empty' ? TILE.floor : TILE_BY_WORD.get(names[0] ?? '');
    if (!meaning || kind === 'object') return null;
    meanings[id] = meaning;
  }
  return mazeFromTiled(map, meanings).maze;
}
