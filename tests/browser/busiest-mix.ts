/** Runs in a page, where there is a real limiter to put the game's busiest mixes through. */
import { createLimiter } from '../../renderer/audio/limiter';
import { loudnessDb } from '../../renderer/audio/synth/loudness';
import { peakOf, SAMPLE_RATE, type Stereo } from '../../renderer/audio/synth/signal';
import { LAYERED_TUNES, loadTune } from '../../renderer/audio/tunes';
import {
  EVERY_LAYER,
  mixOf,
  renderBars,
  renderBusiestMoment,
  together,
} from '../support/listening';

async function limited(sound: Stereo): Promise<Stereo> {
  const context = new OfflineAudioContext(2, sound[0].length, SAMPLE_RATE);
  const buffer = context.createBuffer(2, sound[0].length, SAMPLE_RATE);
  sound.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(createLimiter(context));
  source.start();
  const heard = await context.startRendering();
  return [heard.getChannelData(0), heard.getChannelData(1)];
}

const measure = (sound: Stereo) => ({
  loudnessDb: loudnessDb(sound),
  peak: Math.max(...sound.map(peakOf)),
});

/** With both sliders at the top. */
export async function measureMixes() {
  const moment = renderBusiestMoment();
  const mixes = [];
  for (const tune of LAYERED_TUNES) {
    const bars = mixOf(renderBars(loadTune(tune), -3, 3, 1), EVERY_LAYER);
    // After a second, for the compressor to settle.
    const music = together([{ sound: bars, atSeconds: 1 }]);
    const busiest = together([
      { sound: music, atSeconds: 0 },
      { sound: moment, atSeconds: 1.5 },
    ]);
    mixes.push({
      tune,
      music: { made: measure(music), heard: measure(await limited(music)) },
      busiest: { made: measure(busiest), heard: measure(await limited(busiest)) },
    });
  }
  return mixes;
}
