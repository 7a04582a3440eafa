interface Muffler {
  input: AudioNode;
  set(muffled: boolean): void;
}

/** Low enough to sound as if under water, high enough to keep the bass line and the beat. */
const CUTOFF_HZ = 500;
/** Time constants: the ears close quickly and open more slowly. */
const CLOSING_SECONDS = 0.02;
const OPENING_SECONDS = 0.06;

/** Fades between the sound and a low-passed copy, so that unmuffled it is not coloured at all. */
export function createMuffler(output: AudioNode, startsMuffled: boolean): Muffler {
  const { context } = output;
  const input = new GainNode(context);
  const clear = new GainNode(context, { gain: startsMuffled ? 0 : 1 });
  const dull = new GainNode(context, { gain: startsMuffled ? 1 : 0 });
  const lowPass = new BiquadFilterNode(context, { type: 'lowpass', frequency: CUTOFF_HZ });
  input.connect(clear).connect(output);
  input.connect(lowPass).connect(dull).connect(output);

  return {
    input,
    set(muffled) {
      const seconds = muffled ? CLOSING_SECONDS : OPENING_SECONDS;
      clear.gain.setTargetAtTime(muffled ? 0 : 1, context.currentTime, seconds);
      dull.gain.setTargetAtTime(muffled ? 1 : 0, context.currentTime, seconds);
    },
  };
}
