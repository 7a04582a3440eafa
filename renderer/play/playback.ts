import { signal } from '@preact/signals';
import type { AnyGame } from '../rules/modes';
import type { Ticks } from '../rules/units';
import type { Playhead } from '../runs/playhead';
import type { Dressing } from '../view/frame';
import { LiveGame } from './live-game';

export const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A replay being watched. */
export class Playback extends LiveGame {
  readonly dressing: Dressing;
  readonly firstTick: Ticks;
  readonly lastTick: Ticks;
  readonly isPaused = signal(false);
  readonly pace = signal(1);
  private readonly playhead: Playhead;

  constructor(playhead: Playhead) {
    super();
    const { looks, states } = playhead.recording;
    this.playhead = playhead;
    this.dressing = { looks, depthShown: 'surface' };
    this.firstTick = states[0]!.tick;
    this.lastTick = states.at(-1)!.tick;
  }

  get game(): AnyGame {
    return this.playhead.game;
  }

  get tick(): Ticks {
    return this.playhead.tick;
  }

  seek(tick: Ticks): void {
    this.playhead.seek(Math.max(this.firstTick, Math.min(this.lastTick, Math.round(tick))));
    this.announce();
  }

  togglePause(): void {
    if (this.tick === this.lastTick) this.seek(this.firstTick);
    this.isPaused.value = !this.isPaused.value;
  }

  protected get speed(): number {
    return this.pace.peek();
  }

  protected playTick(): void {
    if (this.tick < this.lastTick) this.playhead.step();
    if (this.tick < this.lastTick) return;
    this.isRunning = false;
    this.isPaused.value = true;
  }
}
