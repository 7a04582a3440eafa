import type { Maze } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import { NOT_IN_XML, tag } from '../xml';
import { OWN_TILESET, partsOfExport, WALL_TERRAIN } from './export';
import { TILE_CLASSES, TILE_PIXELS } from './own-tileset';
import { pictureInBase64 } from './pictures';

export function formatTiledXml(maze: Maze): { text: string; dropped: Problem[] } {
  const { header, properties, layers } = partsOfExport(maze);
  const map = tag('map', { ...header, infinite: 0 }, [
    tag(
      'properties',
      {},
      properties.map((property) => tag('property', property)),
    ),
    tileset(),
    ...layers.map(({ data, ...layer }) => {
      const rows = Array.from({ length: maze.height }, (_, y) =>
        data.slice(y * maze.width, (y + 1) * maze.width).join(','),
      );
      return tag('layer', layer, [tag('data', { encoding: 'csv' }, [rows.join(',\n')])]);
    }),
  ]);
  const losesText = properties.some(({ value }) => value.search(NOT_IN_XML) >= 0);
  return {
    text: `<?xml version="1.0" encoding="UTF-8"?>\n${map}\n`,
    dropped: losesText ? [{ key: 'problem.droppedCharacters' }] : [],
  };
}

/** A picture inside each tile: Tiled would read one sheet inside the map, but lose it on saving. */
function tileset(): string {
  const image = { format: 'png', width: TILE_PIXELS, height: TILE_PIXELS };
  const { set, colour, tiles } = WALL_TERRAIN;
  return tag('tileset', { ...OWN_TILESET, columns: 0 }, [
    ...TILE_CLASSES.map((type, id) => {
      const data = tag('data', { encoding: 'base64' }, pictureInBase64(id));
      return tag('tile', { id, type }, tag('image', image, data));
    }),
    tag('wangsets', {}, [
      tag('wangset', set, [
        tag('wangcolor', colour),
        ...tiles.map(({ tileid, wangid }) => tag('wangtile', { tileid, wangid: wangid.join() })),
      ]),
    ]),
  ]);
}
