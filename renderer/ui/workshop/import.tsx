/** Every way that a maze comes in ends with it in My Mazes, and its menu open. */
import type { App } from '../../app/app';
import { formatOf, readMazeFile } from '../../formats/maze-file';
import { fromShareCode } from '../../formats/share-code';
import type { LinkedFile } from '../../formats/tiled/linked-files';
import { checkMaze } from '../../maze/check';
import { completeMaze, isLacking, leftAsDrawn } from '../../maze/complete';
import type { Maze } from '../../maze/maze';
import { addMaze } from '../../workshop/library';
import { tellFileError } from '../tell';
import { ImportPreview } from './import-preview';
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
  linked?: LinkedFile[],
): void {
  const content = readMazeFile(name, bytes, linked);
  const onDone = (maze: Maze): void => {
    app.screens.close();
    keepMaze(app, maze);
  };
  if ('tiled' in content) {
    return void app.screens.open('tiled', <TiledImport map={content.tiled} onDone={onDone} />);
  }
  const { maze } = content;
  // A draft in a format that the workshop writes whole is as its author left it.
  const isRows = formatOf(name) === 'lay' || formatOf(name) === 'txt';
  if (!isRows || !isLacking(maze, checkMaze(maze))) return keepMaze(app, maze);
  const read = (completes: boolean) => (completes ? completeMaze : leftAsDrawn)(maze);
  app.screens.open(
    'import',
    <ImportPreview title={app.t('importing.title')} read={read} onDone={onDone} />,
  );
}

export function importShareCode(app: App, text: string): void {
  try {
    keepMaze(app, fromShareCode(text));
  } catch (error) {
    tellFileError(app, app.t('workshop.clipboard'), error);
  }
}
