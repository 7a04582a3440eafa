// Everything here is synchronous, on purpose: calls cannot overtake each other, and the app cannot
// exit between the start of a write and its end.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDocumentName, PROFILE_NAME } from '../renderer/platform/document-name';
import type { Copies, StoredDocuments } from '../renderer/platform/platform';
import { filesIn, readIfPresent, replaceFile, sweepTemporaryFiles } from './whole-files';

const ENDINGS = { current: '.json', previous: '.previous.json' };

export interface DocumentFiles {
  readAll(): StoredDocuments;
  write(name: string, text: string): void;
  remove(name: string): void;
  setAside(name: string, copy: keyof Copies): void;
}

/** The profile is in `folder`, which Chromium shares. The rest have a folder of their own in it. */
export function documentFiles(folder: string): DocumentFiles {
  const others = join(folder, 'saves');
  const stemOf = (name: string) => join(name === PROFILE_NAME ? folder : others, name);
  const pathOf = (name: string, copy: keyof Copies) => stemOf(name) + ENDINGS[copy];
  sweepTemporaryFiles(folder, `${PROFILE_NAME}.`);
  sweepTemporaryFiles(others);

  function read(name: string): Copies | 'unreadable' {
    const textOf = (copy: keyof Copies) => readIfPresent(pathOf(name, copy))?.toString() ?? null;
    let current: string | null = null;
    try {
      current = textOf('current');
      return { current, previous: textOf('previous') };
    } catch {
      return current === null ? 'unreadable' : { current, previous: null };
    }
  }

  return {
    readAll() {
      const names = filesIn(others).map((file) => file.replace(/(\.previous)?\.json$/, ''));
      const unique = new Set([PROFILE_NAME, ...names.filter(isDocumentName)]);
      return Object.fromEntries([...unique].map((name) => [name, read(name)]));
    },

    write(name, text) {
      const [current, previous] = [pathOf(name, 'current'), pathOf(name, 'previous')];
      mkdirSync(dirname(current), { recursive: true });
      const replaced = readIfPresent(current);
      try {
        replaceFile(current, text);
      } catch (error) {
        const isFull = ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code!);
        // With no current copy, the previous one is all there is, and keeps its room.
        if (!isFull || replaced === null) throw error;
        rmSync(previous, { force: true });
        replaceFile(current, text);
      }
      try {
        if (replaced !== null) replaceFile(previous, replaced);
      } catch {
        // The document itself is saved.
      }
    },

    remove(name) {
      // In this order, since a previous copy on its own would be restored.
      rmSync(pathOf(name, 'previous'), { force: true });
      rmSync(pathOf(name, 'current'), { force: true });
    },

    setAside(name, copy) {
      if (!existsSync(pathOf(name, copy))) return;
      const keptAs = (number: number) => `${stemOf(name)}.damaged-${number}.json`;
      let number = 1;
      while (existsSync(keptAs(number))) number++;
      renameSync(pathOf(name, copy), keptAs(number));
    },
  };
}
