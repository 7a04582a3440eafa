import { LIMITER_RANGE, limiterCurve } from './limiter';

/** Slider positions, from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

interface Mixer {
  music: AudioNode;
  effects: AudioNode;
  setVolumes(volumes: Volumes): void;
}

/** Long enough that dragging a slider does not crackle. */
const VOLUME_GLIDE_SECONDS = 0.02;

/** Two buses, each with its volume, summed through the limiter into the speakers. */
export function createMixer(context: AudioContext, volumes: Volumes): Mixer {
  const music = new GainNode(context, { gain: sliderToGain(volumes.music) });
  const effects = new GainNode(context, { gain: sliderToGain(volumes.effects) });
  // A wave shaper reads its curve over -1 to 1, so the sum is scaled to fit.
  const sum = new GainNode(context, { gain: 1 / LIMITER_RANGE });
  music.connect(sum);
  effects.connect(sum);
  sum.connect(new WaveShaperNode(context, { curve: limiterCurve() })).connect(context.destination);

  function glideTo({ gain }: GainNode, slider: number): void {
    gain.cancelScheduledValues(context.currentTime);
    gain.setTargetAtTime(sliderToGain(slider), context.currentTime, VOLUME_GLIDE_SECONDS);
  }

  return {
    music,
    effects,
    setVolumes(next) {
      glideTo(music, next.music);
      glideTo(effects, next.effects);
    },
  };
}

/** Half way is 12 dB down, which is heard as about half as loud. */
function sliderToGain(slider: number): number {
  return slider ** 2;
}
