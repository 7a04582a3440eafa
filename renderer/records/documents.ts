/** The stored documents as this window has them: each parsed when first asked for, saved by itself. */
import { signal } from '@preact/signals';
import { strToU8 } from 'fflate';
import { checksum } from '../formats/checksum';
import { PROFILE_NAME } from '../platform/document-name';
import type { Copies, DocumentStorage, StoredDocuments } from '../platform/platform';
import { documentName, formatDocument, type DocumentKind } from './document-kind';
import { openCopies, type Opened } from './opening';
import type { Report } from './trouble';
import type { WriteQueue } from './write-queue';

const NO_COPIES: Copies = { current: null, previous: null };

interface InUse<T> extends Opened<T> {
  kind: DocumentKind<T>;
  /** The value as storage has it. Any other `value` is a change that is still to be saved. */
  base: T | undefined;
  settingAside?: Promise<void>;
}

/** From the contents, so that meeting the same conflict twice makes one copy. */
export function keyForCopy(value: unknown): string {
  return `copy-${checksum(strToU8(JSON.stringify(value))).toString(36)}`;
}

export class Documents {
  private readonly revision = signal(0);
  private readonly storage: DocumentStorage;
  private readonly queue: WriteQueue;
  private readonly report: Report;
  /** As far as this window knows. */
  private readonly stored: Map<string, Copies | 'unreadable'>;
  private readonly inUse = new Map<string, InUse<unknown>>();
  /** Writes that are under way, which are not to be taken for another window's. */
  private readonly sent = new Set<{ name: string; text: string | null }>();

  constructor(
    storage: DocumentStorage,
    stored: StoredDocuments,
    queue: WriteQueue,
    report: Report,
  ) {
    this.storage = storage;
    this.stored = new Map(Object.entries(stored));
    this.queue = queue;
    this.report = report;
    storage.shared?.onChange((name) => this.catchUp(name));
  }

  /** With a profile that is not understood, nothing at all is written. */
  get isLocked(): boolean {
    return this.inUse.get(PROFILE_NAME)?.isLocked ?? false;
  }

  get names(): string[] {
    void this.revision.value;
    return [...new Set([...this.stored.keys(), ...this.inUse.keys()])].filter((name) =>
      this.has(name),
    );
  }

  has(name: string): boolean {
    const document = this.inUse.get(name);
    if (document) return document.value !== undefined || document.isLocked;
    const copies = this.copiesOf(name);
    return copies === 'unreadable' || (copies.current ?? copies.previous) !== null;
  }

  get<T>(kind: DocumentKind<T>, name: string): T | undefined {
    void this.revision.value;
    return this.use(kind, name).value;
  }

  /** `undefined` removes it. */
  set<T>(kind: DocumentKind<T>, name: string, value: T | undefined): void {
    hold(this.use(kind, name), value);
    this.save(name);
    this.announce();
  }

  /** Writes a document that is not there yet, with one try and no word. Says if it is there now. */
  async adopt(name: string, text: string): Promise<boolean> {
    try {
      this.catchUp(name);
      if (this.has(name)) return true;
      await this.storage.write(name, text);
      this.stored.set(name, { current: text, previous: null });
      this.inUse.delete(name);
      return true;
    } catch {
      return false;
    }
  }

  /** Whether any document, stored or still to be, may have that in it. None has to be parsed. */
  mention(word: string): boolean {
    const isIn = (name: string, text: string | null): boolean =>
      text !== null && (name.endsWith(word) || text.includes(word));
    return (
      [...this.inUse].some(([name, { text }]) => isIn(name, text)) ||
      [...this.stored].some(
        ([name, copies]) =>
          copies === 'unreadable' || isIn(name, copies.current ?? copies.previous),
      )
    );
  }

  /** Takes in what another window has stored, and keeps whatever this one has not yet saved. */
  catchUp(name: string): void {
    const known = this.copiesOf(name);
    if (known === 'unreadable' || this.isLocked) return;
    const now = this.readShared(name);
    if (!now || now.current === known.current) return;
    for (const write of this.sent) if (write.name === name && write.text === now.current) return;

    const mine = this.inUse.get(name);
    this.stored.set(name, now);
    this.inUse.delete(name);
    if (mine) this.carryOver(mine, this.use(mine.kind, name));
    this.announce();
  }

  private readShared(name: string): Copies | undefined {
    try {
      return this.storage.shared?.read(name);
    } catch {
      // Storage has been blocked since the start. A write fails too, and says so.
      return undefined;
    }
  }

  private carryOver<T>({ kind, value, base }: InUse<T>, theirs: InUse<T>): void {
    if (theirs.isLocked) return hold(theirs, value);
    if (value === base || value === undefined) return;
    if (theirs.value === undefined) return hold(theirs, value);
    const { value: merged, copy } = kind.merge(theirs.value, value, base);
    hold(theirs, merged);
    if (copy === undefined) return;
    this.set(kind, documentName(kind, keyForCopy(copy)), copy);
    this.report('copied');
  }

  private use<T>(kind: DocumentKind<T>, name: string): InUse<T> {
    if (this.inUse.has(name)) return this.inUse.get(name) as InUse<T>;
    const opened = openCopies(kind, this.copiesOf(name));
    const document = { ...opened, kind, base: opened.value };
    this.inUse.set(name, document);
    const { trouble } = opened;
    // Later, because this may be the middle of drawing a screen.
    if (trouble)
      queueMicrotask(() => {
        this.report(trouble);
        if (!opened.isLocked) this.save(name);
      });
    return document;
  }

  private save(name: string): void {
    this.queue.put(name, () => this.write(name));
  }

  private async write(name: string): Promise<void> {
    this.catchUp(name);
    const document = this.inUse.get(name)!;
    if (this.isLocked || document.isLocked) throw new Error(`${name} is not ours to write.`);
    if (document.damaged.length > 0) {
      await this.setAside(name, document);
      return this.write(name);
    }
    const { value, text } = document;
    const write = { name, text };
    this.sent.add(write);
    try {
      await (text === null ? this.storage.remove(name) : this.storage.write(name, text));
    } finally {
      this.sent.delete(write);
    }
    this.stored.set(name, { current: text, previous: null });
    document.base = value;
  }

  /** Once for all the writes that wait on it, or a late one would set aside what an early one wrote. */
  private setAside(name: string, document: InUse<unknown>): Promise<void> {
    const move = async (): Promise<void> => {
      for (const copy of document.damaged) {
        await this.storage.setAside(name, copy);
        this.stored.set(name, { ...(this.copiesOf(name) as Copies), [copy]: null });
      }
      document.damaged = [];
    };
    return (document.settingAside ??= move().finally(() => delete document.settingAside));
  }

  private copiesOf(name: string): Copies | 'unreadable' {
    return this.stored.get(name) ?? NO_COPIES;
  }

  private announce(): void {
    this.revision.value = this.revision.peek() + 1;
  }
}

function hold<T>(document: InUse<T>, value: T | undefined): void {
  document.text = value === undefined ? null : formatDocument(document.kind, value);
  document.value = value;
}
