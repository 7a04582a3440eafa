import type { Studio } from './studio';
import { SAMPLE_RATE, samplesIn } from './synth/signal';
import type { TuneName } from './tunes';

/** One unbroken playing of a tune. */
export interface Performance {
  tune: TuneName;
  /** Fades out, and says which bar was sounding. */
  stop(): number;
}

interface Programme {
  tune: TuneName;
  firstBar: number;
  urgency(): number;
}

/** How long the page or the worker can stall before the music has a gap. */
const LOOKAHEAD_SECONDS = 1.2;
/** The audio thread needs this much notice to start a sound on time. */
const NOTICE_SECONDS = 0.03;
const TOP_UP_MS = 150;
const FADE_SECONDS = 0.2;

/**
 * Queues bars on the audio clock a little ahead of time. The timer only keeps the queue full, so
 * its jitter is never heard. While the context is suspended its clock stands still, and the queue
 * simply stays full.
 */
export function perform(output: AudioNode, studio: Studio, programme: Programme): Performance {
  const { context } = output;
  const { tune, firstBar, urgency } = programme;
  const fader = new GainNode(context);
  fader.connect(output);
  /** Each queued or sounding bar, with its start on the audio clock. */
  const queued = new Map<AudioBufferSourceNode, number>();
  let nextBar = firstBar;
  let nextBarAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  async function topUp(): Promise<void> {
    while (nextBarAt < context.currentTime + LOOKAHEAD_SECONDS) {
      const { buffer, seconds } = await studio.recordBar(tune, nextBar, urgency());
      if (stopped) return;
      queue(buffer, seconds);
    }
    timer = setTimeout(topUp, TOP_UP_MS);
  }

  function queue(buffer: AudioBuffer, seconds: number): void {
    // A start between two samples would be interpolated, which dulls the treble.
    const at = samplesIn(Math.max(nextBarAt, context.currentTime + NOTICE_SECONDS)) / SAMPLE_RATE;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(fader);
    source.addEventListener('ended', () => {
      queued.delete(source);
      if (stopped && queued.size === 0) fader.disconnect();
    });
    source.start(at);
    queued.set(source, at);
    nextBar++;
    nextBarAt = at + seconds;
  }

  function stop(): number {
    stopped = true;
    clearTimeout(timer);
    const now = context.currentTime;
    // Nothing has been heard from a suspended context, and a fade would be heard when it woke.
    const silentAt = context.state === 'running' ? now + FADE_SECONDS : now;
    fader.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, silentAt);
    for (const source of queued.keys()) source.stop(silentAt);
    if (queued.size === 0) fader.disconnect();

    const unheardBars = [...queued.values()].filter((at) => at > now).length;
    return Math.max(firstBar, nextBar - unheardBars - 1);
  }

  void topUp();
  return { tune, stop };
}
