import type { Look } from '../art/wardrobe';
import type { Game } from '../rules/arcade/game';
import { TickClock } from './tick-clock';

/** A game on screen, advancing in real time. Whoever is playing it supplies `playTick`. */
export abstract class Show {
  abstract readonly game: Game;
  /** By seat. */
  abstract readonly looks: readonly Look[];
  /** Set by the screen that shows it, while that screen is on top. */
  isRunning = false;
  readonly clock = new TickClock();
  private readonly observers = new Set<(game: Game) => void>();

  /** 1 for real time. */
  protected abstract get speed(): number;
  protected abstract playTick(): void;

  /** Calls back after every tick, until the returned function is called. */
  observe(observer: (game: Game) => void): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  advanceTo(now: number): void {
    if (!this.isRunning) return this.clock.stop();
    for (let due = this.clock.ticksDue(now, this.speed); due > 0 && this.isRunning; due--) {
      this.playTick();
      for (const observer of this.observers) observer(this.game);
    }
  }
}
