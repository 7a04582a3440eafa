import type { AnyGame } from '../rules/modes';
import type { Dressing } from '../view/frame';
import { TickClock } from './tick-clock';

/** A game on screen, advancing in real time. Whoever is playing it supplies `playTick`. */
export abstract class LiveGame {
  /** Replaced by another object when time jumps. */
  abstract readonly game: AnyGame;
  abstract readonly dressing: Dressing;
  /** Set by the screen that shows it, while that screen is on top. */
  isRunning = false;
  readonly clock = new TickClock();
  private readonly observers = new Set<(game: AnyGame) => void>();

  /** In a race, the other game's score at this point. */
  get rivalScore(): number | null {
    return null;
  }

  /** 1 for real time. */
  protected abstract get speed(): number;
  protected abstract playTick(): void;

  /** Calls back after every tick or jump, until the returned function is called. */
  observe(observer: (game: AnyGame) => void): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  advanceTo(now: number): void {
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
