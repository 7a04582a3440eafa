import { countTakes, EFFECT_NAMES, type EffectName, restSecondsOf, takeForStep } from './effects';
import type { Studio } from './studio';

interface Voicing {
  effect: EffectName;
  pan: number;
  step: number;
  askedAtMs: number;
}

/** A sound later than this no longer belongs to what the player saw, and is dropped. */
const STALE_MS = 250;

type PlayEffect = (effect: EffectName, pan: number, step: number) => void;

export function createEffectPlayer(output: AudioNode, studio: Studio): PlayEffect {
  const { context } = output;
  const recordings = new Map<`${EffectName} ${number}`, Promise<AudioBuffer>>();
  const lastStartedMs = new Map<EffectName, number>();
  /** The press that wakes the context deserves its sound; nothing older is kept. */
  let heldCue: Voicing | undefined;

  function record(effect: EffectName, take: number): Promise<AudioBuffer> {
    const key = `${effect} ${take}` as const;
    const recording = recordings.get(key) ?? studio.recordTake(effect, take);
    recordings.set(key, recording);
    return recording;
  }

  /** One take at a time, so that a bar of music or an effect wanted now waits behind one at most. */
  async function recordAll(): Promise<void> {
    for (const effect of EFFECT_NAMES) {
      for (let take = 0; take < countTakes(effect); take++) await record(effect, take);
    }
  }

  async function start(cue: Voicing): Promise<void> {
    const { effect, pan, step, askedAtMs } = cue;
    const buffer = await record(effect, takeForStep(effect, step));
    if (context.state !== 'running') {
      heldCue = cue;
      return;
    }
    const nowMs = performance.now();
    if (nowMs - askedAtMs > STALE_MS) return;
    if (nowMs - (lastStartedMs.get(effect) ?? -Infinity) < 1000 * restSecondsOf(effect)) return;
    lastStartedMs.set(effect, nowMs);

    const source = new AudioBufferSourceNode(context, { buffer });
    const panner = new StereoPannerNode(context, { pan });
    const trim = new GainNode(context, { gain: panTrim(pan) });
    source.connect(panner).connect(trim).connect(output);
    source.addEventListener('ended', () => trim.disconnect());
    source.start();
  }

  context.addEventListener('statechange', () => {
    if (heldCue) void start(heldCue);
    heldCue = undefined;
  });
  void recordAll();

  return (effect, pan, step) => void start({ effect, pan, step, askedAtMs: performance.now() });
}

/** Panning a stereo sound folds one channel into the other, which would make the edges louder. */
function panTrim(pan: number): number {
  return 1 / Math.sqrt(1 + Math.sin((Math.abs(pan) * Math.PI) / 2));
}
