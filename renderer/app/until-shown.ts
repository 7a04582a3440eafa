import { effect, type ReadonlySignal } from '@preact/signals';
import { onStage } from '../view/on-stage';

/** A picture whose art never comes must not silence the game too. */
const PATIENCE_MS = 2000;

/** Until the game that is up, if any, has been drawn. */
export function untilShown(live: ReadonlySignal<object | null>): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    effect(function (this: { dispose(): void }) {
      if (live.value && !onStage.value) return;
      resolve();
      this.dispose();
    });
  });
}
