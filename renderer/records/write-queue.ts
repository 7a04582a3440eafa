import { computed, signal } from '@preact/signals';

/** A write that has failed stays `failed` while it is tried again, so that nothing flickers. */
export type SaveState = 'saved' | 'saving' | 'failed';

type Write = () => Promise<void>;

/**
 * Knows what has not reached storage yet, and holds it until it has. A write begins at once, without
 * waiting for earlier ones: storage keeps them in order, and a closing page cannot wait.
 */
export class WriteQueue {
  private readonly revision = signal(0);
  private readonly unsaved = new Map<string, Write>();
  private readonly failed = new Set<string>();
  /** Of those, the ones that are not being tried just now. */
  private readonly resting = new Set<string>();
  private readonly underWay = new Set<Promise<void>>();
  private readonly waiting = new Map<string, (() => void)[]>();

  readonly hasFailed = computed(() => this.revision.value > 0 && this.failed.size > 0);

  /** The worst among those keys, or among all. A component that asks is drawn again on a change. */
  stateOf(keys?: readonly string[]): SaveState {
    void this.revision.value;
    const asked = keys ?? [...this.unsaved.keys()];
    if (asked.some((key) => this.failed.has(key))) return 'failed';
    return asked.some((key) => this.unsaved.has(key)) ? 'saving' : 'saved';
  }

  /** Takes the place of whatever was waiting under that key. */
  put(key: string, write: Write): void {
    this.unsaved.set(key, write);
    this.resting.add(key);
    this.retry();
    this.announce();
  }

  retry(): void {
    // One at a time, because a write may itself put another.
    for (const key of this.resting) {
      this.resting.delete(key);
      this.attempt(key);
    }
  }

  /** For a closing page, in which a write that is only under way may never land. */
  flush(): void {
    for (const key of this.unsaved.keys()) this.resting.add(key);
    this.retry();
  }

  /** However many tries that takes. */
  async whenSaved(key: string): Promise<void> {
    if (!this.unsaved.has(key)) return;
    await new Promise<void>((wake) =>
      this.waiting.set(key, [...(this.waiting.get(key) ?? []), wake]),
    );
  }

  /** Once every write has either landed or failed. */
  async settled(): Promise<void> {
    while (this.underWay.size > 0) await Promise.all(this.underWay);
  }

  private attempt(key: string): void {
    const write = this.unsaved.get(key)!;
    const end = (note: () => void) => (): void => {
      this.underWay.delete(attempt);
      if (this.unsaved.get(key) !== write) return;
      note();
      this.announce();
    };
    const attempt: Promise<void> = write().then(
      end(() => {
        for (const list of [this.unsaved, this.failed, this.resting]) list.delete(key);
        for (const wake of this.waiting.get(key) ?? []) wake();
        this.waiting.delete(key);
      }),
      end(() => {
        this.failed.add(key);
        this.resting.add(key);
      }),
    );
    this.underWay.add(attempt);
  }

  private announce(): void {
    this.revision.value = this.revision.peek() + 1;
  }
}
