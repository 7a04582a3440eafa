import { signal } from '@preact/signals';
import type { Translate } from '../text/translator';

const SHOWN_MS = 9000;

/** A function, so that a notice follows a change of language. */
export type Notice = (t: Translate) => string;

/** Messages that appear over any screen for a while, and need no answer. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  post(notice: Notice): void {
    this.shown.value = [...this.shown.value.slice(-2), notice];
    setTimeout(() => (this.shown.value = this.shown.value.filter((n) => n !== notice)), SHOWN_MS);
  }
}
