import { createLimiter } from './limiter';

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
  const limiter = createLimiter(context);
  music.connect(limiter);
  effects.connect(limiter);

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
