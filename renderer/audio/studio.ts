import type { RenderedBar } from './bar';
import type { EffectName } from './effects';
import { SAMPLE_RATE, type Stereo } from './synth/signal';
import type { Order } from './synthesis.worker';
import type { TuneName } from './tunes';

/** Makes sounds to order in a worker, so that synthesis never costs the game a frame. */
export interface Studio {
  recordTake(effect: EffectName, take: number): Promise<AudioBuffer>;
  /** Bars are counted on past the end of the tune, which loops. */
  recordBar(tune: TuneName, bar: number, urgency: number): Promise<RenderedBar<AudioBuffer>>;
}

export function createStudio(): Studio {
  const worker = new Worker(new URL('./synthesis.worker.ts', import.meta.url), { type: 'module' });
  const awaitingReply: ((reply: MessageEvent) => void)[] = [];
  worker.addEventListener('message', (reply) => awaitingReply.shift()?.(reply));
  // An order that throws gets no reply, and must not be handed the next order's.
  worker.addEventListener('error', () => awaitingReply.shift());

  function place<Reply>(order: Order): Promise<Reply> {
    worker.postMessage(order);
    return new Promise((resolve) => awaitingReply.push(({ data }) => resolve(data)));
  }

  return {
    async recordTake(effect, take) {
      return toAudioBuffer(await place<Stereo>({ effect, take }));
    },
    async recordBar(tune, bar, urgency) {
      const { stems, ...rest } = await place<RenderedBar>({ tune, bar, urgency });
      return {
        ...rest,
        stems: stems.map(({ layer, sound }) => ({ layer, sound: toAudioBuffer(sound) })),
      };
    },
  };
}

function toAudioBuffer(sound: Stereo): AudioBuffer {
  const buffer = new AudioBuffer({
    numberOfChannels: sound.length,
    length: sound[0].length,
    sampleRate: SAMPLE_RATE,
  });
  sound.forEach((samples, channel) => {
    buffer.copyToChannel(samples, channel);
    // Freed now: megabytes a second that wait for the collector make it sweep the whole heap.
    samples.buffer.transfer(0);
  });
  return buffer;
}
