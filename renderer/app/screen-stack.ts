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
  /** Set by a screen that must not just carry on once something has been opened over it. */
  interrupt?: () => void;
}

/** The screens that are open, the title at the bottom. Only the top one takes input. */
export class ScreenStack {
  readonly stack = signal<readonly ScreenEntry[]>([]);
  private opened = 0;

  get top(): ScreenEntry | undefined {
    return this.stack.value.at(-1);
  }

  open(name: string, view: ComponentChild): void {
    this.stack.value = [...this.stack.value, { key: this.opened++, name, view }];
  }

  close(): void {
    if (this.stack.value.length > 1) this.stack.value = this.stack.value.slice(0, -1);
  }

  replace(name: string, view: ComponentChild): void {
    this.close();
    this.open(name, view);
  }

  /** Closes everything above the topmost screen of that name. */
  returnTo(name: string): void {
    const stack = this.stack.value;
    this.stack.value = stack.slice(
      0,
      Math.max(
        0,
        stack.findLastIndex((s) => s.name === name),
      ) + 1,
    );
  }
}
