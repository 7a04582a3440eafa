import { extname, join } from 'node:path';
import { plainFileName } from '../renderer/platform/plain-file-name';
import { offersTilesets } from '../renderer/platform/tiled-files';
import { growingFile, type GrowingFile } from './growing-file';
import type { LastFolder } from './last-folder';
import type { OpenedFiles } from './opened-files';
import { replaceFile } from './whole-files';
import type { Words } from './words';

export interface FileDialogs {
  choose(extensions: string[]): Promise<void>;
  save(suggestedName: string, bytes: Uint8Array): Promise<'saved' | 'cancelled'>;
  /** For a file that comes in pieces. `null` if the player cancels. */
  begin(suggestedName: string): Promise<GrowingFile | null>;
}

/** The page suggests; only the player, in the system's dialog, decides which file is touched. */
export function fileDialogs(
  dialog: Electron.Dialog,
  window: Electron.BaseWindow,
  files: OpenedFiles,
  words: Words,
  folder: LastFolder,
): FileDialogs {
  const filtersFor = (extensions: string[]): Electron.FileFilter[] => [
    // Electron wants them without their dots.
    { name: words.gameFiles, extensions: extensions.map((text) => text.replace('.', '')) },
  ];

  async function askWhere(suggestedName: string): Promise<string | null> {
    const name = plainFileName(suggestedName);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(folder.get() ?? '', name),
      filters: filtersFor([extname(name)]),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  }

  return {
    async choose(extensions) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: folder.get(),
        properties: offersTilesets(extensions) ? ['openFile', 'multiSelections'] : ['openFile'],
        filters: filtersFor(extensions),
      });
      if (filePaths[0]) folder.noteFile(filePaths[0]);
      files.add(filePaths);
    },

    async save(suggestedName, bytes) {
      const path = await askWhere(suggestedName);
      if (path === null) return 'cancelled';
      replaceFile(path, bytes);
      folder.noteFile(path);
      return 'saved';
    },

    async begin(suggestedName) {
      const path = await askWhere(suggestedName);
      if (path === null) return null;
      const file = growingFile(path);
      folder.noteFile(path);
      return file;
    },
  };
}
