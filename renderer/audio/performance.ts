import type { RenderedBar } from './bar';
import { createGates } from './gates';
import type { Scoring } from './layers';
import type { Studio } from './studio';
import { SAMPLE_RATE, samplesIn } from './synth/signal';
import type { TuneName } from './tunes';

/** One unbroken playing of a tune. */
export interface Performance {
  tune: TuneName;
  setScoring(scoring: Scoring): void;
  /** Fades out, and says at which bar the tune should come back. */
  stop(): number;
}

interface Programme {
  tune: TuneName;
  firstBar: number;
  scoring: Scoring;
  urgency(): number;
}

/** How long the page or the worker can stall before the music has a gap. */
const LOOKAHEAD_SECONDS = 1.2;
/** A machine that is slow to make a bar asks sooner, at the price of a tempo that answers later. */
const SLOW_MACHINE = { margin: 2.5, mostSeconds: 5 };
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
  const gates = createGates(fader, programme.scoring);
  /** Each stem that is queued or sounding. */
  const sources = new Set<AudioBufferSourceNode>();
  /** The beats that are queued, on the audio clock. */
  let beats: { at: number; opensBar: boolean }[] = [];
  let resumes = true;
  let nextBar = firstBar;
  let nextBarAt = 0;
  let lookaheadSeconds = LOOKAHEAD_SECONDS;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  async function topUp(): Promise<void> {
    while (nextBarAt < context.currentTime + lookaheadSeconds) {
      const askedAt = context.currentTime;
      const bar = await studio.recordBar(tune, nextBar, urgency());
      if (stopped) return;
      queue(bar);
      const needed = SLOW_MACHINE.margin * (context.currentTime - askedAt);
      lookaheadSeconds = Math.min(SLOW_MACHINE.mostSeconds, Math.max(lookaheadSeconds, needed));
    }
    timer = setTimeout(topUp, TOP_UP_MS);
  }

  function queue(bar: RenderedBar<AudioBuffer>): void {
    // A start between two samples would be interpolated, which dulls the treble.
    const at = samplesIn(Math.max(nextBarAt, context.currentTime + NOTICE_SECONDS)) / SAMPLE_RATE;
    for (const { layer, sound } of bar.stems) start(sound, gates.inputOf(layer), at);
    beats = beatsToCome();
    for (let beat = 0; beat < bar.beats; beat++) {
      beats.push({ at: at + (beat * bar.seconds) / bar.beats, opensBar: beat === 0 });
    }
    resumes = bar.resumes;
    nextBar++;
    nextBarAt = at + bar.seconds;
  }

  function start(buffer: AudioBuffer, gate: AudioNode, at: number): void {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(gate);
    source.addEventListener('ended', () => {
      sources.delete(source);
      if (stopped && sources.size === 0) fader.disconnect();
    });
    source.start(at);
    sources.add(source);
  }

  function beatsToCome(): typeof beats {
    return beats.filter(({ at }) => at > context.currentTime);
  }

  function setScoring(scoring: Scoring): void {
    gates.set(scoring, beatsToCome()[0]?.at ?? nextBarAt);
  }

  function stop(): number {
    stopped = true;
    clearTimeout(timer);
    const now = context.currentTime;
    // Nothing has been heard from a suspended context, and a fade would be heard when it woke.
    const silentAt = context.state === 'running' ? now + FADE_SECONDS : now;
    fader.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, silentAt);
    for (const source of sources) source.stop(silentAt);
    if (sources.size === 0) fader.disconnect();

    const unheardBars = beatsToCome().filter(({ opensBar }) => opensBar).length;
    return resumes ? Math.max(firstBar, nextBar - unheardBars - 1) : 0;
  }

  void topUp();
  return { tune, setScoring, stop };
}
