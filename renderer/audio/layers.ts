/** Layer 0 always plays. Layers from 1 to this are added on top of it. */
export const TOP_LAYER = 3;

/** The gates through which each layer of a performance passes. */
interface Layers {
  inputOf(layer: number): AudioNode;
  /** Layers above `count` drop out now. Those that are new come in at `entryAt`. */
  set(count: number, entryAt: number): void;
}

/** Time constants: just long enough not to click. A gate is all but open after three. */
const ENTRY_SECONDS = 0.008;
const EXIT_SECONDS = 0.02;

export function createLayers(output: AudioNode, firstCount: number): Layers {
  const { context } = output;
  let current = firstCount;
  const gates = Array.from({ length: TOP_LAYER + 1 }, (_, layer) => {
    const gate = new GainNode(context, { gain: layer <= firstCount ? 1 : 0 });
    gate.connect(output);
    return gate;
  });

  return {
    inputOf: (layer) => gates[layer]!,
    set(count, entryAt) {
      const now = context.currentTime;
      for (const { gain } of gates.slice(current + 1, count + 1)) {
        // Opened just early, so that the note on the beat keeps its attack.
        gain.setTargetAtTime(1, Math.max(now, entryAt - 3 * ENTRY_SECONDS), ENTRY_SECONDS);
      }
      for (const { gain } of gates.slice(count + 1, current + 1)) {
        // The layer may still be waiting for its beat.
        gain.cancelScheduledValues(now);
        gain.setTargetAtTime(0, now, EXIT_SECONDS);
      }
      current = count;
    },
  };
}
