import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../../../ui/app-context';

/** In turns: a stick that was already held counts once it has swung this far, or been let go. */
const SWING = 0.06;

/** Tells where any stick points, in turns clockwise from up, while `ring` stays the same. */
export function useStick(ring: unknown, onPoint: (turns: number) => void): void {
  const pads = useApp().input.pads.connected.value;
  useLayoutEffect(() => {
    const undo = pads.map(({ bearing }) => {
      let heldAt = bearing.peek();
      return bearing.subscribe((turns) => {
        if (turns === null || Math.abs((((heldAt ?? 0) - turns + 1.5) % 1) - 0.5) > SWING)
          heldAt = null;
        if (turns !== null && heldAt === null) onPoint(turns);
      });
    });
    return () => undo.forEach((step) => step());
  }, [pads, ring]);
}
