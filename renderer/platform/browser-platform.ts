import { blobOfPieces, download, pickFiles } from './browser-files';
import { browserDocuments } from './browser-documents';
import { browserShelf } from './browser-shelf';
import { fileInbox } from './file-inbox';
import { onFilesDropped, readPageFiles } from './page-files';
import { persistentStorage } from './persistent-storage';
import type { Platform } from './platform';
import { screenWakeLock } from './screen-wake-lock';

export function browserPlatform(): Platform {
  const isFullScreen = () => Boolean(document.fullscreenElement);
  const inbox = fileInbox();
  const open = (files: File[]) => void readPageFiles(files).then(inbox.deliver);
  onFilesDropped(window, open);
  const documents = browserDocuments(window);
  const persistence = persistentStorage();
  const wakeLock = screenWakeLock();

  return {
    documents,
    shelf: browserShelf(documents.setMakingRoom),
    persistStorage: persistence.want,
    wasRestarted: false,
    allowsAutoplay: false,

    keepAwake(isPlaying) {
      wakeLock(isPlaying);
      persistence.setPlaying(isPlaying);
    },

    setFullScreen(on) {
      if (!document.fullscreenEnabled || on === isFullScreen()) return;
      const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
      // Refused without a recent key press or click. Listeners then hear of no change.
      change.catch(() => {});
    },

    onFullScreen(listener) {
      document.addEventListener('fullscreenchange', () => listener(isFullScreen()));
      listener(isFullScreen());
    },

    onFileOpened: inbox.listen,
    chooseFile: (extensions) => pickFiles(extensions, open),

    async saveFile(suggestedName, contents) {
      download(
        suggestedName,
        typeof contents === 'function' ? await blobOfPieces(contents) : contents.slice(),
      );
      return 'saved';
    },

    // `async`, because a page served over plain HTTP has no `clipboard` at all.
    copyText: async (text) => navigator.clipboard.writeText(text),
    pasteText: async () => navigator.clipboard.readText(),

    quit: () => window.close(),
  };
}
