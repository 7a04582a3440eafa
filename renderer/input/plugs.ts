import type { Input } from './input';
import type { Seating } from './seating';

/** Tells a seating of the pads that come and go, until the returned function is called. */
export function watchPlugs(input: Input, seating: Seating, onLoss?: () => void): () => void {
  const undo = [
    input.pads.connected.subscribe((pads) => seating.notePads(pads)),
    input.onUnplug(({ id, model }) => {
      const wasInUse = seating.seatOf(id) !== null;
      seating.unplug(id, model);
      if (wasInUse) onLoss?.();
    }),
  ];
  return () => undo.forEach((step) => step());
}
