import type { Shelf } from '../platform/platform';
import type { Documents } from './documents';
import type { SaveState, WriteQueue } from './write-queue';

/** The replays on the shelf, each under its game's id, and those still on their way there. */
export class Replays {
  private readonly shelf: Shelf;
  private readonly queue: WriteQueue;
  private readonly documents: Documents;
  private readonly unsaved = new Map<string, Uint8Array>();

  constructor(shelf: Shelf, queue: WriteQueue, documents: Documents) {
    this.shelf = shelf;
    this.queue = queue;
    this.documents = documents;
  }

  async read(id: string): Promise<Uint8Array | null> {
    return this.unsaved.get(id) ?? this.shelf.read(id);
  }

  keep(id: string, bytes: Uint8Array): void {
    this.unsaved.set(id, bytes);
    this.queue.put(`shelf/${id}`, async () => {
      if (this.documents.isLocked) throw new Error('The shelf is not ours to write.');
      await this.shelf.write(id, bytes);
      if (this.unsaved.get(id) === bytes) this.unsaved.delete(id);
    });
  }

  stateOf(id: string): SaveState {
    return this.queue.stateOf([`shelf/${id}`]);
  }

  /** Removes those that nothing lists, either in storage or here. */
  release(ids: string[]): void {
    for (const id of ids.filter((game) => !this.documents.mention(game))) {
      this.unsaved.delete(id);
      // Failing to remove one loses nothing, so it is not worth the player's worry.
      this.queue.put(`shelf/${id}`, () => this.shelf.remove(id).catch(() => {}));
    }
  }
}
