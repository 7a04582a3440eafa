/** Every maze format, chosen by the file's name. */
import type { Maze } from '../maze/maze';
import { shortened } from '../maze/names';
import type { Problem } from '../maze/problem';
import { FileError } from './file-error';
import { hmazeOf, mazeFromHmaze, parseHmaze } from './hmaze';
import { decodeText } from './text-file';
import { formatLay, formatTxt, parseLay, parseTxt } from './text-rows';
import { parseTiledDocument } from './tiled/document';
import { formatTiled, mazeFromOwnExport } from './tiled/export';
import { formatTiledXml } from './tiled/export-xml';
import type { LinkedFile } from './tiled/linked-files';
import { readTiledMap, type TiledMap } from './tiled/map';
import { SHEET_NAME } from './tiled/own-tileset';
import { sheetBytes } from './tiled/pictures';

export type MazeFormat = 'hmaze' | 'lay' | 'txt' | 'tmx' | 'tmj';

const FORMAT_BY_EXTENSION = new Map<string, MazeFormat>([
  ['.hmaze', 'hmaze'],
  ['.lay', 'lay'],
  ['.txt', 'txt'],
  ['.tmx', 'tmx'],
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
  linked: readonly LinkedFile[] = [],
): { maze: Maze } | { tiled: TiledMap } {
  const text = decodeText(bytes);
  const format = formatOf(fileName);
  const stem = shortened(fileName.replace(/\.[^.]*$/, ''));
  if (format === 'hmaze') return { maze: parseHmaze(text) };
  if (format === 'lay') return { maze: parseLay(text, stem) };
  // A pipe has no extension, an editor may add `.txt`, and JSON or XML says for itself what it is.
  const isDocument = /^\s*(\{|<(\?xml|!--|map|tileset|template))/.test(text);
  if (format === 'txt' && !isDocument) return { maze: parseTxt(text, stem) };
  if (!format && !isDocument) {
    throw new FileError('problem.unknownExtension', { extensions: MAZE_EXTENSIONS.join(', ') });
  }

  if (format === 'tmx' && /^[^<{]/.test(text.trimStart())) {
    throw new FileError('problem.badXml', { line: 1, column: 1 });
  }

  const document = parseTiledDocument(text);
  const isTiled =
    'layers' in document ||
    'tilewidth' in document ||
    document.type === 'tileset' ||
    document.type === 'template';
  if (!isTiled) return { maze: mazeFromHmaze(document) };
  const tiled = readTiledMap(document, stem, linked);
  const maze = mazeFromOwnExport(tiled);
  return maze ? { maze } : { tiled };
}

/** `dropped` is what the format has no room for. `pictures` is a file that belongs beside it. */
export function writeMazeFile(
  maze: Maze,
  format: MazeFormat,
): {
  bytes: Uint8Array<ArrayBuffer>;
  dropped: Problem[];
  pictures?: { name: string; bytes: Uint8Array };
} {
  const { text, dropped } = WRITERS[format](maze);
  const pictures = format === 'tmj' ? { name: SHEET_NAME, bytes: sheetBytes() } : undefined;
  return { bytes: new TextEncoder().encode(text), dropped, pictures };
}

const WRITERS: Record<MazeFormat, (maze: Maze) => { text: string; dropped: Problem[] }> = {
  hmaze: (maze) => ({ text: `${JSON.stringify(hmazeOf(maze), null, 2)}\n`, dropped: [] }),
  lay: formatLay,
  txt: formatTxt,
  tmx: formatTiledXml,
  tmj: (maze) => ({ text: formatTiled(maze), dropped: [] }),
};
