/** Back up and Restore, for a store that `start` has opened. */
import { inPieces } from '../../renderer/platform/pieces';
import { readBackup } from '../../renderer/records/backup-reader';
import { writeBackup } from '../../renderer/records/backup-writer';
import { restore } from '../../renderer/records/restore';

const unwatched = () => {};

export async function backUpWithReport(store) {
  const { nextPiece, report } = await writeBackup(store, store.storage.documents, unwatched);
  const pieces = [];
  for (let piece; (piece = await nextPiece());) pieces.push(piece);
  return { bytes: Buffer.concat(pieces), report };
}

export const backUp = async (store) => (await backUpWithReport(store)).bytes;

/** `file` is text, bytes, or a file in pieces. */
export const openBackup = (file) =>
  readBackup(file.read ? file : inPieces(new Blob([file])), unwatched);

export const restoreFrom = async (store, file) => restore(store, await openBackup(file), unwatched);
