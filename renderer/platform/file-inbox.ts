import type { OpenedFile } from './platform';
import { withTilesetsAttached } from './tiled-files';

type Listener = (file: OpenedFile) => void;

export interface FileInbox {
  deliver(files: OpenedFile[]): void;
  listen(listener: Listener): void;
}

/** Hands opened files to the game, holding those that arrive before it listens. */
export function fileInbox(): FileInbox {
  const listeners: Listener[] = [];
  const waiting: OpenedFile[] = [];

  function handOver(): void {
    if (listeners.length === 0) return;
    for (const file of waiting.splice(0)) {
      for (const listener of listeners) listener(file);
    }
  }

  return {
    deliver(files) {
      waiting.push(...withTilesetsAttached(files));
      handOver();
    },
    listen(listener) {
      listeners.push(listener);
      handOver();
    },
  };
}
