import { signal } from '@preact/signals';
import type { Translate } from '../text/translator';

const SHOWN_MS = 9000;

/** A function, so that a notice follows a change of language. */
export type Notice = (t: Translate) => string;

/** Messages that appear over any screen for a while, and need no answer. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  private readonly forMenus = new WeakSet<Notice>();

  post(notice: Notice): void {
    this.shown.value = [...this.shown.value.slice(-2), notice];
    setTimeout(() => (this.shown.value = this.shown.value.filter((n) => n !== notice)), SHOWN_MS);
  }

  /** One that is not worth covering a game for, or the next menu's heading: it goes with its screen. */
  postInMenus(notice: Notice): void {
    this.forMenus.add(notice);
    this.post(notice);
  }

  leaveScreen(): void {
    this.shown.value = this.shown.peek().filter((notice) => !this.forMenus.has(notice));
  }
}
