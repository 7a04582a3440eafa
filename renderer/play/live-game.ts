import type { Mode } from '../contract/mode';
import type { World } from '../rules/world';
import type { Dressing } from '../view/frame';
import type { Flow } from './flow';
import { TickClock } from './tick-clock';

/** A game on screen, advancing in real time. Whoever is playing it supplies `playTick`. */
export abstract class LiveGame {
  /** Replaced by another object when time jumps. */
  abstract readonly game: World;
  abstract readonly dressing: Dressing;
  abstract readonly mode: Mode;
  abstract readonly flow: Flow;
  /** Whether people steer it, only watch it, or have not asked for it at all. */
  abstract readonly audience: 'players' | 'viewers' | 'nobody';
  readonly clock = new TickClock();
  private readonly observers = new Set<(game: World) => void>();

  get isRunning(): boolean {
    return this.flow.is('playing');
  }

  /** In a race, the other game's score at this point. */
  get rivalScore(): number | null {
    return null;
  }

  /** 1 for real time. */
  protected abstract get speed(): number;
  protected abstract playTick(): void;

  /** Calls back after every tick or jump, until the returned function is called. */
  observe(observer: (game: World) => void): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  advanceTo(now: number): void {
    this.flow.keepTime(now);
    if (!this.isRunning) return this.clock.stop();
    for (let due = this.clock.ticksDue(now, this.speed); due > 0 && this.isRunning; due--) {
      this.playTick();
      this.announce();
    }
  }

  protected announce(): void {
    for (const observer of this.observers) observer(this.game);
  }
}
