/**
 * The game's whole soundtrack, made from numbers. A worker synthesises each effect once, and the
 * music a bar at a time; the page only hands finished buffers to Web Audio.
 *
 *     effects.ts ─┐             ┌─ effect player ──────────────┐
 *                 ├─ studio ────┤                              ├─ mixer ─ limiter ─ speakers
 *     tunes.ts ───┘  (worker)   └─ jukebox ─ gates ─ muffler ──┘
 */
import { createEffectPlayer } from './effect-player';
import type { EffectName } from './effects';
import { createJukebox, type Mood } from './jukebox';
import { type Overlay, TOP_LAYER } from './layers';
import { createMixer, type Volumes } from './mixer';
import { createMuffler } from './muffler';
import { createStudio } from './studio';
import { SAMPLE_RATE } from './synth/signal';
import type { TuneName } from './tunes';

export interface SoundSystem {
  /** `pan` runs from -1 (left) to 1. `step` is the sound's place in a run: 0, 1, 2… */
  play(effect: EffectName, options?: { pan?: number; step?: number }): void;
  /** Cheap to call every frame: only a change does anything. */
  setTune(tune: TuneName | null): void;
  /** From 0 to 1. The tunes for play quicken with it. */
  setUrgency(urgency: number): void;
  /**
   * How many layers play over a tune's first, from 0 to 3 (the default), and which overlays. New ones
   * come in on the next beat, and a fright leaves on it; the others drop out at once. Cheap to call
   * every frame.
   */
  setLayers(count: number, overlays?: readonly Overlay[]): void;
  /** Dulls the music, but not the effects, until it is turned off. Cheap to call every frame. */
  setMuffled(on: boolean): void;
  setVolumes(volumes: Volumes): void;
  /** Call on each press: browsers keep audio suspended until the player has done something. */
  wake(): void;
}

/** The device is opened on first need, once `untilFree` says that the page can spare the time. */
export function createSoundSystem(untilFree = async (): Promise<void> => {}): SoundSystem {
  const mood: Mood = { urgency: 0, scoring: { count: TOP_LAYER, overlays: [] } };
  let muffled = false;
  let volumes: Volumes = { music: 1, effects: 1 };
  /** Opening the device and starting the worker both take time, so they wait until needed. */
  let device: Device | undefined;
  let opening: Promise<Device> | undefined;
  function withDevice(use: (opened: Device) => void): void {
    if (device) return use(device);
    opening ??= untilFree().then(() => (device = openDevice(volumes, mood, muffled)));
    void opening.then(use);
  }

  return {
    play(effect, { pan = 0, step = 0 } = {}) {
      const place = Math.floor(clamp(step, 0, Number.MAX_SAFE_INTEGER));
      withDevice(({ play }) => play(effect, clamp(pan, -1, 1), place));
    },
    setTune(tune) {
      if (tune || opening) withDevice(({ jukebox }) => jukebox.setTune(tune));
    },
    setUrgency(next) {
      mood.urgency = clamp(next, 0, 1);
    },
    setLayers(wanted, overlays = []) {
      const count = Math.floor(clamp(wanted, 0, TOP_LAYER));
      if (count === mood.scoring.count && overlays.join() === mood.scoring.overlays.join()) return;
      mood.scoring = { count, overlays };
      device?.jukebox.updateScoring();
    },
    setMuffled(on) {
      if (on === muffled) return;
      muffled = on;
      device?.muffler.set(on);
    },
    setVolumes({ music, effects }) {
      volumes = { music: clamp(music, 0, 1), effects: clamp(effects, 0, 1) };
      device?.mixer.setVolumes(volumes);
    },
    wake() {
      withDevice(({ context }) => {
        // A machine with no sound device refuses; the game carries on in silence.
        if (context.state !== 'running') context.resume().catch(() => {});
      });
    },
  };
}

type Device = ReturnType<typeof openDevice>;

function openDevice(volumes: Volumes, mood: Mood, muffled: boolean) {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  const mixer = createMixer(context, volumes);
  const muffler = createMuffler(mixer.music, muffled);
  const studio = createStudio();
  return {
    context,
    mixer,
    muffler,
    play: createEffectPlayer(mixer.effects, studio),
    jukebox: createJukebox(muffler.input, studio, mood),
  };
}

/** NaN counts as zero, because Web Audio throws on it. */
function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value || 0));
}
