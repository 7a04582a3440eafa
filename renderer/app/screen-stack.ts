import { signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import type { Press } from '../input/controls';

export interface ScreenEntry {
  key: number;
  /** As the snapshot reports it. */
  name: string;
  view: ComponentChild;
  /** Set by the screen once it is up. */
  onPress?: (press: Press) => void;
  /** Called as it leaves the stack, however that comes about. */
  onClose?: () => void;
}

/** The screens that are open, the title at the bottom. Only the top one takes input. */
export class ScreenStack {
  readonly stack = signal<readonly ScreenEntry[]>([]);
  private opened = 0;

  get top(): ScreenEntry | undefined {
    return this.stack.value.at(-1);
  }

  open(name: string, view: ComponentChild, onClose?: () => void): ScreenEntry {
    const entry = { key: this.opened++, name, view, onClose };
    this.stack.value = [...this.stack.value, entry];
    return entry;
  }

  close(): void {
    this.keep(this.stack.value.length - 1);
  }

  replace(name: string, view: ComponentChild): void {
    this.close();
    this.open(name, view);
  }

  closeAbove(entry: ScreenEntry): void {
    this.keep(this.stack.value.indexOf(entry) + 1);
  }

  /** Closes everything above the topmost screen of that name. */
  returnTo(name: string): void {
    this.keep(this.stack.value.findLastIndex((entry) => entry.name === name) + 1);
  }

  /** The title always stays. */
  private keep(count: number): void {
    const stack = this.stack.value;
    const closed = stack.slice(Math.max(1, count));
    if (closed.length === 0) return;
    this.stack.value = stack.slice(0, -closed.length);
    for (const { onClose } of closed.toReversed()) onClose?.();
  }
}
