/** Whether a game on screen is moving, and if not, why not. Screens only show this. */
import { signal, type ReadonlySignal } from '@preact/signals';
import type { CutSceneName } from '../formats/cut-scene';
import type { Seat } from '../rules/command';

export type FlowState =
  | { name: 'playing' }
  /** By the pause menu, or by the mode's own menu for one seat. */
  | { name: 'held'; menuFor: Seat | null }
  | { name: 'counting' }
  | { name: 'tally' }
  | { name: 'choice' }
  | { name: 'story'; scene: CutSceneName; rest: CutSceneName[]; isEnding: boolean }
  | { name: 'ended' };

const PLAYING: FlowState = { name: 'playing' };
const CHOOSING: FlowState = { name: 'choice' };
const PAUSED: FlowState = { name: 'held', menuFor: null };

const COUNT_FROM = 3;
const COUNT_MS = 450;
export const TALLY_MS = 6000;

/** A request that makes no sense in the present state is ignored, so a double press does no harm. */
export class Flow {
  /** While counting in: 3, 2, 1. */
  readonly count = signal(COUNT_FROM);
  private readonly current = signal(PLAYING);
  private readonly countsIn: boolean;
  /** Of the count or the tally. */
  private waitBeganAt: number | null = null;
  private isAway = false;
  private isShortHanded = false;
  /** Until the pause for it is over. */
  private hasLostPad = false;
  private owesChoice = false;

  /** A count gives hands time to find the controls again. A replay needs none. */
  constructor({ countsIn }: { countsIn: boolean }) {
    this.countsIn = countsIn;
  }

  get state(): ReadonlySignal<FlowState> {
    return this.current;
  }

  is(...names: FlowState['name'][]): boolean {
    return names.includes(this.current.peek().name);
  }

  pause(): void {
    if (this.is('playing', 'counting', 'choice')) this.current.value = PAUSED;
  }

  resume(): void {
    if (this.current.peek() !== PAUSED || this.isShortHanded) return;
    this.hasLostPad = false;
    this.waitBeganAt = null;
    this.count.value = COUNT_FROM;
    if (this.owesChoice) this.current.value = CHOOSING;
    else this.current.value = this.countsIn ? { name: 'counting' } : PLAYING;
  }

  /** Once a frame. `now` is in milliseconds. */
  keepTime(now: number): void {
    if (this.is('tally') && now - (this.waitBeganAt ??= now) >= TALLY_MS) this.goOn();
    if (!this.is('counting')) return;
    const count = COUNT_FROM - Math.floor((now - (this.waitBeganAt ??= now)) / COUNT_MS);
    if (count > 0) this.count.value = count;
    else this.goOn();
  }

  /** Whether the window is out of the players' sight or hands. */
  setAway(isAway: boolean): void {
    this.isAway = isAway;
    if (isAway) this.pause();
  }

  /** Whether a player has nothing to steer with. Nothing moves until they have, or have left. */
  setShortHanded(isShortHanded: boolean): void {
    this.isShortHanded = isShortHanded;
    if (isShortHanded) this.pause();
  }

  unplug(): void {
    this.hasLostPad = true;
    this.pause();
  }

  openMenu(seat: Seat): void {
    if (this.is('playing')) this.current.value = { name: 'held', menuFor: seat };
  }

  closeMenu(): void {
    if (this.is('held') && this.current.peek() !== PAUSED) this.goOn();
  }

  /** It goes by itself after a few seconds. */
  openTally(): void {
    if (!this.is('playing')) return;
    this.waitBeganAt = null;
    this.current.value = { name: 'tally' };
  }

  closeTally(): void {
    if (this.is('tally')) this.goOn();
  }

  /** It waits for as long as it takes, and a pause comes back to it. */
  openChoice(): void {
    this.owesChoice = true;
    if (this.is('playing')) this.current.value = CHOOSING;
  }

  closeChoice(): void {
    if (!this.is('choice')) return;
    this.owesChoice = false;
    this.goOn();
  }

  /** One after another, and each is skipped by itself. */
  tell(...scenes: CutSceneName[]): void {
    if (this.is('playing') && scenes.length > 0) this.goThrough(scenes, false);
  }

  end(...scenes: CutSceneName[]): void {
    if (this.is('playing')) this.goThrough(scenes, true);
  }

  closeStory(): void {
    const state = this.current.peek();
    if (state.name === 'story') this.goThrough(state.rest, state.isEnding);
  }

  private goThrough([scene, ...rest]: CutSceneName[], isEnding: boolean): void {
    if (scene) this.current.value = { name: 'story', scene, rest, isEnding };
    else if (isEnding) this.current.value = { name: 'ended' };
    else this.goOn();
  }

  /** What would have paused the game while it stood still pauses it now. */
  private goOn(): void {
    const waits = this.isAway || this.isShortHanded || this.hasLostPad;
    this.current.value = waits ? PAUSED : PLAYING;
  }
}
