/** Every maze format, chosen by the file's name. */
import type { Maze } from '../maze/maze';
import { shortened } from '../maze/names';
import type { Problem } from '../maze/problem';
import { FileError } from './file-error';
import { hmazeOf, mazeFromHmaze, parseHmaze } from './hmaze';
import { parseJsonObject } from './json';
import { formatLay, parseLay } from './lay';
import { decodeText } from './text-file';
import { formatTiled, mazeFromOwnExport } from './tiled/export';
import { readTiledMap, type TiledMap } from './tiled/map';

export type MazeFormat = 'hmaze' | 'lay' | 'tmj';

const FORMAT_BY_EXTENSION = new Map<string, MazeFormat>([
  ['.hmaze', 'hmaze'],
  ['.lay', 'lay'],
  ['.tmj', 'tmj'],
  ['.json', 'tmj'],
]);

/** With their dots, in lower case. */
export const MAZE_EXTENSIONS = [...FORMAT_BY_EXTENSION.keys()];

export function formatOf(fileName: string): MazeFormat | undefined {
  return FORMAT_BY_EXTENSION.get(fileName.slice(fileName.lastIndexOf('.')).toLowerCase());
}

/**
 * Gives a maze, valid or not, or a Tiled map whose symbols still need meanings.
 * `fileName` is without its folder. Throws a `FileError`.
 */
export function readMazeFile(
  fileName: string,
  bytes: Uint8Array,
): { maze: Maze } | { tiled: TiledMap } {
  const text = decodeText(bytes);
  const format = formatOf(fileName);
  const stem = shortened(fileName.replace(/\.[^.]*$/, ''));
  if (format === 'hmaze') return { maze: parseHmaze(text) };
  if (format === 'lay') return { maze: parseLay(text, stem) };
  // A pipe has no extension, and JSON says for itself what it is.
  if (!format && !text.trimStart().startsWith('{')) {
    throw new FileError('problem.unknownExtension', { extensions: MAZE_EXTENSIONS.join(', ') });
  }

  const document = parseJsonObject(text);
  const isTiled = 'layers' in document || 'tilewidth' in document;
  if (!isTiled) return { maze: mazeFromHmaze(document) };
  const tiled = readTiledMap(document, stem);
  const maze = mazeFromOwnExport(tiled);
  return maze ? { maze } : { tiled };
}

/** `dropped` is what the format has no room for. */
export function writeMazeFile(
  maze: Maze,
  format: MazeFormat,
): { bytes: Uint8Array<ArrayBuffer>; dropped: Problem[] } {
  const { text, dropped } = WRITERS[format](maze);
  return { bytes: new TextEncoder().encode(text), dropped };
}

const WRITERS: Record<MazeFormat, (maze: Maze) => { text: string; dropped: Problem[] }> = {
  hmaze: (maze) => ({ text: `${JSON.stringify(hmazeOf(maze), null, 2)}\n`, dropped: [] }),
  lay: formatLay,
  tmj: (maze) => ({ text: formatTiled(maze), dropped: [] }),
};
