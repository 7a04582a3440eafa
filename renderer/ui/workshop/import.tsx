/** Every way that a maze comes in ends with it in My Mazes, and its menu open. */
import type { App } from '../../app/app';
import { readMazeFile } from '../../formats/maze-file';
import { fromShareCode } from '../../formats/share-code';
import type { TilesetFile } from '../../formats/tiled/tileset-files';
import type { Maze } from '../../maze/maze';
import { addMaze } from '../../workshop/library';
import { tellFileError } from '../tell';
import { MazeMenu } from './maze-menu';
import { TiledImport } from './tiled-import';

export function keepMaze({ store, screens }: App, maze: Maze): void {
  const id = addMaze(store, maze);
  screens.open('maze', <MazeMenu id={id} />);
}

/** Throws a `FileError`. */
export function importMazeFile(
  app: App,
  name: string,
  bytes: Uint8Array,
  tilesets?: TilesetFile[],
): void {
  const read = readMazeFile(name, bytes, tilesets);
  if ('maze' in read) return keepMaze(app, read.maze);
  const onDone = (maze: Maze): void => {
    app.screens.close();
    keepMaze(app, maze);
  };
  app.screens.open('tiled', <TiledImport map={read.tiled} onDone={onDone} />);
}

export function importShareCode(app: App, text: string): void {
  try {
    keepMaze(app, fromShareCode(text));
  } catch (error) {
    tellFileError(app, app.t('workshop.clipboard'), error);
  }
}
