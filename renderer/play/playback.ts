import { signal } from '@preact/signals';
import type { Mode } from '../contract/mode';
import type { World } from '../rules/world';
import type { Ticks } from '../rules/units';
import { modeNamed } from '../runs/catalogue';
import type { Playhead } from '../runs/playhead';
import type { Dressing } from '../view/frame';
import { Flow } from './flow';
import { LiveGame } from './live-game';

export const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** In a huge maze stored states are minutes apart, so a seek may be spread over many frames. */
const SEEK_MS_PER_FRAME = 100;

/** A replay being watched. */
export class Playback extends LiveGame {
  readonly dressing: Dressing;
  readonly firstTick: Ticks;
  readonly lastTick: Ticks;
  readonly mode: Mode;
  readonly flow = new Flow({ countsIn: false });
  readonly audience = 'viewers';
  readonly pace = signal(1);
  private readonly playhead: Playhead;
  /** Where a seek that is under way will end. */
  private goal: Ticks | null = null;

  constructor(playhead: Playhead) {
    super();
    const { setup, looks, states } = playhead.recording;
    this.mode = modeNamed(setup.mode);
    this.playhead = playhead;
    this.dressing = { looks, overlay: 0 };
    this.firstTick = states[0]!.tick;
    this.lastTick = states.at(-1)!.tick;
  }

  get game(): World {
    return this.playhead.game;
  }

  get tick(): Ticks {
    return this.goal ?? this.playhead.tick;
  }

  seek(tick: Ticks): void {
    this.goal = Math.max(this.firstTick, Math.min(this.lastTick, Math.round(tick)));
    this.playhead.jumpTowards(this.goal);
    this.seekOn(this.goal);
  }

  override advanceTo(now: number): void {
    if (this.goal === null) super.advanceTo(now);
    else this.seekOn(this.goal);
  }

  togglePause(): void {
    if (this.isRunning) return this.flow.pause();
    if (this.tick === this.lastTick) this.seek(this.firstTick);
    this.flow.resume();
  }

  protected get speed(): number {
    return this.pace.peek();
  }

  protected playTick(): void {
    if (this.tick < this.lastTick) this.playhead.step();
    if (this.tick === this.lastTick) this.flow.pause();
  }

  private seekOn(goal: Ticks): void {
    const { playhead } = this;
    const until = performance.now() + SEEK_MS_PER_FRAME;
    while (playhead.tick < goal && performance.now() < until) playhead.step();
    if (playhead.tick === goal) this.goal = null;
    playhead.game.events = [];
    this.clock.stop();
    this.announce();
  }
}
