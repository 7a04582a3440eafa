import { gainOf, LAYERS, type Scoring, type TuneLayer } from './layers';

/** One for each layer of a performance. */
interface Gates {
  inputOf(layer: TuneLayer): AudioNode;
  set(scoring: Scoring, nextBeatAt: number): void;
}

/** Time constants: just long enough not to click. A gate has all but moved after three. */
const ON_BEAT_SECONDS = 0.008;
const LOSS_SECONDS = 0.02;

export function createGates(output: AudioNode, first: Scoring): Gates {
  const { context } = output;
  let current = first;
  const gates = new Map(
    LAYERS.map((layer) => [layer, new GainNode(context, { gain: gainOf(layer, first) })]),
  );
  for (const gate of gates.values()) gate.connect(output);

  return {
    inputOf: (layer) => gates.get(layer)!,
    set(scoring, nextBeatAt) {
      const now = context.currentTime;
      // Just early, so that the note on the beat keeps its attack, or is not heard at all.
      const onBeat = Math.max(now, nextBeatAt - 3 * ON_BEAT_SECONDS);
      for (const [layer, { gain }] of gates) {
        const target = gainOf(layer, scoring);
        if (target === gainOf(layer, current)) continue;
        // The last change may still be waiting for its beat.
        gain.cancelScheduledValues(now);
        // What the player has lost goes at once. A fright is not lost: it runs out.
        if (target === 0 && layer !== 'fright') gain.setTargetAtTime(0, now, LOSS_SECONDS);
        else gain.setTargetAtTime(target, onBeat, ON_BEAT_SECONDS);
      }
      current = scoring;
    },
  };
}
