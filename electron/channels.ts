/** One IPC channel for each thing that the page may ask or be told. There is no generic one. */
export const CHANNEL = {
  readDocuments: 'documents:read',
  writeDocument: 'documents:write',
  writeDocumentAndWait: 'documents:write-and-wait',
  removeDocument: 'documents:remove',
  removeDocumentAndWait: 'documents:remove-and-wait',
  setDocumentAside: 'documents:set-aside',
  readShelf: 'shelf:read',
  writeShelf: 'shelf:write',
  writeShelfAndWait: 'shelf:write-and-wait',
  removeFromShelf: 'shelf:remove',
  filesWaiting: 'files:waiting',
  takeFiles: 'files:take',
  readPiece: 'files:read-piece',
  chooseFile: 'files:choose',
  saveFile: 'files:save',
  beginFile: 'files:begin',
  addToFile: 'files:add',
  endFile: 'files:end',
  copyText: 'clipboard:copy',
  pasteText: 'clipboard:paste',
  keepAwake: 'display:keep-awake',
  setFullScreen: 'window:set-full-screen',
  isFullScreen: 'window:is-full-screen',
  fullScreenChanged: 'window:full-screen-changed',
  quit: 'app:quit',
} as const;

/** The query with which the page is loaded again after a crash. */
export const RESTARTED_QUERY = '?restarted';

/** The answer to a blocking message, which unlike `invoke` has no way of its own to fail. */
export type BlockingReply = { value: unknown } | { error: string };
