/** All that players keep. Whatever goes wrong, play goes on and nothing stored is destroyed. */
import { computed, type ReadonlySignal } from '@preact/signals';
import { dequal } from 'dequal/lite';
import { PROFILE_NAME } from '../platform/document-name';
import type { Platform, StoredDocuments } from '../platform/platform';
import { documentName, documentOf, parseDocument, type DocumentKind } from './document-kind';
import { Documents } from './documents';
import { newProfile, PROFILE, type Profile } from './profile';
import { Replays } from './replays';
import type { Report } from './trouble';
import { WriteQueue, type SaveState } from './write-queue';

type Storage = Pick<Platform, 'documents' | 'shelf'>;

export async function openStore(storage: Storage, report: Report): Promise<Store> {
  const stored = await storage.documents
    .readAll()
    .catch((): StoredDocuments => ({ [PROFILE_NAME]: 'unreadable' }));
  const store = new Store(storage, stored, report);
  await store.moveOut();
  return store;
}

/** A component that reads from it is drawn again when that changes. Values are never mutated. */
export class Store {
  readonly profile: ReadonlySignal<Profile>;
  readonly queue = new WriteQueue();
  readonly replays: Replays;
  readonly report: Report;
  private readonly documents: Documents;

  constructor({ documents, shelf }: Storage, stored: StoredDocuments, report: Report) {
    const blank = newProfile();
    this.report = report;
    this.documents = new Documents(documents, stored, this.queue, report);
    this.replays = new Replays(shelf, this.queue, this.documents);
    this.profile = computed(() => this.documents.get(PROFILE, PROFILE_NAME) ?? blank);
  }

  /** Changes a copy of the profile, and saves it. */
  update(change: (draft: Profile) => void): void {
    this.documents.catchUp(PROFILE_NAME);
    const draft = structuredClone(this.profile.peek());
    change(draft);
    if (dequal(draft, this.profile.peek())) this.queue.retry();
    else this.documents.set(PROFILE, PROFILE_NAME, draft);
  }

  keysOf(kind: { name: string }): string[] {
    const prefix = documentName(kind, '');
    return [...new Set([...this.documents.names, ...Object.keys(this.profile.value.unmoved)])]
      .filter((name) => name.startsWith(prefix))
      .map((name) => name.slice(prefix.length));
  }

  get<T>(kind: DocumentKind<T>, key: string): T | undefined {
    const name = documentName(kind, key);
    if (this.homeOf(name) === name) return this.documents.get(kind, name);
    const parsed = parseDocument(kind, JSON.stringify(this.profile.value.unmoved[name]));
    return typeof parsed === 'string' ? undefined : parsed.value;
  }

  /** As `get`, but with whatever another window has stored this very moment. */
  latest<T>(kind: DocumentKind<T>, key: string): T | undefined {
    this.documents.catchUp(this.homeOf(documentName(kind, key)));
    return this.get(kind, key);
  }

  /** Saves what `next` makes of the latest value. `undefined` is no document, both ways. */
  change<T>(kind: DocumentKind<T>, key: string, next: (value?: T) => T | undefined): void {
    const before = this.latest(kind, key);
    const after = next(before);
    if (dequal(before, after)) return;
    const name = documentName(kind, key);
    if (this.homeOf(name) === name) this.documents.set(kind, name, after);
    else if (after === undefined) this.update(({ unmoved }) => delete unmoved[name]);
    else this.update(({ unmoved }) => (unmoved[name] = documentOf(kind, after)));

    const gamesIn = (value?: T): string[] => (value && kind.gamesIn?.(value, key)) || [];
    const kept = new Set(gamesIn(after));
    const dropped = gamesIn(before).filter((id) => !kept.has(id));
    if (dropped.length > 0)
      void this.whenSaved(kind, key).then(() => this.replays.release(dropped));
  }

  stateOf(kind: { name: string }, key = ''): SaveState {
    return this.queue.stateOf([this.homeOf(documentName(kind, key))]);
  }

  whenSaved(kind: { name: string }, key = ''): Promise<void> {
    return this.queue.whenSaved(this.homeOf(documentName(kind, key)));
  }

  /**
   * Gives a place of its own to each document that is still inside the profile. It leaves the
   * profile only once it is there. That frees room for the next, so storage need not hold all twice.
   */
  async moveOut(): Promise<void> {
    while (this.queue.stateOf([PROFILE_NAME]) !== 'failed') {
      const moved: string[] = [];
      for (const [name, data] of Object.entries(this.profile.peek().unmoved))
        if (await this.documents.adopt(name, JSON.stringify(data))) moved.push(name);
      if (moved.length === 0) return;
      this.update(({ unmoved }) => moved.forEach((name) => delete unmoved[name]));
      await this.queue.settled();
    }
  }

  /** The name that it is stored under. */
  private homeOf(name: string): string {
    const isInside = Object.hasOwn(this.profile.value.unmoved, name) && !this.documents.has(name);
    return isInside ? PROFILE_NAME : name;
  }
}
