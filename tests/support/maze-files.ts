/** Lets a test make maze files and see what becomes of them. */
import fc from 'fast-check';
import { FileError } from '../../renderer/formats/file-error';
import { rowsOf as tableRows } from '../../renderer/formats/tile-table';
import { TILE } from '../../renderer/maze/maze';
import { describeProblem, translator } from '../../renderer/text/translator';
import './arbitraries';
import { rowsOf } from './games';

export const bytesOf = (text) => new TextEncoder().encode(text);
export const drawingOf = (maze) => tableRows(maze.tiles, maze.width);
export const told = (problems) => problems.map((one) => describeProblem(translator('en'), one));

/** What a player is told when the reading fails. */
export function refusal(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof FileError) return told([error.problem])[0];
    throw error;
  }
  return 'no refusal';
}

export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('<img src=x>', '../x', '{{count}}', '\uD800', '\uFEFF', '__proto__'),
);

/** Any table that the editor could hold, fit to play or not. */
export const anyDraft = fc
  .record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 1, max: 7 }) })
  .chain(({ width, height }) => {
    const table = (...marks) =>
      fc.string({
        unit: fc.constantFrom(...marks),
        minLength: width * height,
        maxLength: width * height,
      });
    return fc.record(
      {
        name: anyText,
        author: anyText.filter(Boolean),
        theme: fc.constantFrom('marsh', 'from-a-later-release'),
        width: fc.constant(width),
        height: fc.constant(height),
        tiles: fc.oneof(table(...Object.values(TILE)), table(' ', '#'), table(' ')),
        heights: fc.oneof(table('0'), table(...'0123')),
      },
      { requiredKeys: ['name', 'width', 'height', 'tiles', 'heights'], noNullPrototype: true },
    );
  });

/** A tile layer drawn a character a cell: a digit is that gid, and anything else is empty. */
export function tileLayer(drawing, fields = {}) {
  const rows = rowsOf(drawing);
  const data = [...rows.join('')].map((mark) => Number(mark) || 0);
  return {
    type: 'tilelayer',
    name: 'Tile Layer 1',
    width: rows[0].length,
    height: rows.length,
    data,
    ...fields,
  };
}

export function objectLayer(objects, fields = {}) {
  return { type: 'objectgroup', name: 'Object Layer 1', objects, ...fields };
}

/** A point object in the middle of a tile. */
export function objectAt(x, y, fields) {
  return { x: x * 16 + 8, y: y * 16 + 8, width: 0, height: 0, ...fields };
}

/** A map of 16-pixel tiles, as large as its first layer. */
export function tiledFile(layers, fields = {}) {
  const { width, height } = layers[0];
  const tiles = { tilewidth: 16, tileheight: 16, orientation: 'orthogonal' };
  return JSON.stringify({ width, height, ...tiles, layers, tilesets: [], ...fields });
}
