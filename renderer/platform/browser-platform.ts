import { download, pickFiles } from './browser-files';
import { browserDocuments } from './browser-documents';
import { browserShelf } from './browser-shelf';
import { fileInbox } from './file-inbox';
import { onFilesDropped, readPageFiles } from './page-files';
import type { Platform } from './platform';
import { screenWakeLock } from './screen-wake-lock';

export function browserPlatform(): Platform {
  const isFullScreen = () => Boolean(document.fullscreenElement);
  const inbox = fileInbox();
  const open = (files: File[]) => void readPageFiles(files).then(inbox.deliver);
  onFilesDropped(window, open);

  return {
    documents: browserDocuments(window),
    shelf: browserShelf(),
    wasRestarted: false,
    allowsAutoplay: false,
    keepAwake: screenWakeLock(),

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

    async saveFile(suggestedName, bytes) {
      download(suggestedName, bytes);
      return 'saved';
    },

    // `async`, because a page served over plain HTTP has no `clipboard` at all.
    copyText: async (text) => navigator.clipboard.writeText(text),
    pasteText: async () => navigator.clipboard.readText(),

    quit: () => window.close(),
  };
}
