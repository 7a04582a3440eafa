import { extname } from 'node:path';
import { plainFileName } from '../renderer/platform/plain-file-name';
import type { OpenedFiles } from './opened-files';
import { replaceFile } from './whole-files';
import type { Words } from './words';

export interface FileDialogs {
  choose(extensions: string[]): Promise<void>;
  save(suggestedName: string, bytes: Uint8Array): Promise<'saved' | 'cancelled'>;
}

/** The page suggests; only the player, in the system's dialog, decides which file is touched. */
export function fileDialogs(
  dialog: Electron.Dialog,
  window: Electron.BaseWindow,
  files: OpenedFiles,
  words: Words,
): FileDialogs {
  return {
    async choose(extensions) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        properties: ['openFile'],
        filters: [{ name: words.gameFiles, extensions }],
      });
      files.add(filePaths);
    },

    async save(suggestedName, bytes) {
      const name = plainFileName(suggestedName);
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: name,
        filters: [{ name: words.gameFiles, extensions: [extname(name).slice(1)] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) return 'cancelled';
      replaceFile(filePath, bytes);
      return 'saved';
    },
  };
}
