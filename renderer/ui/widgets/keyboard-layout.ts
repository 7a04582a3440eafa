import { signal } from '@preact/signals';

type Layout = ReadonlyMap<string, string>;

const layout = signal<Layout>(new Map());
let hasAsked = false;

/**
 * What the player's layout prints on a key. Only Chromium tells, and not at once: a component that
 * calls this is drawn again when it does. Asking is slow, so it waits for a key that can differ.
 */
export function printedOn(code: string): string | undefined {
  if (!hasAsked)
    (navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } }).keyboard?.getLayoutMap().then(
      (map) => (layout.value = map),
      () => {},
    );
  hasAsked = true;
  return layout.value.get(code);
}
