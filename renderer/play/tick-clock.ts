import { TICKS_PER_SECOND } from '../rules/units';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer gap the game picks up where it was, instead of racing to catch up. */
const LONGEST_FRAME_MS = 250;
/** Rounding must not make a 60 Hz display alternate between no tick and two. */
const ROUNDING_MS = 0.2;

/** Turns raw frame times into a steady count of ticks, whatever the display's rate. */
export class TickClock {
  private lastFrameAt: number | null = null;
  private owedMs = 0;

  /** How far the picture is from the last tick but one to the last, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.owedMs / TICK_MS);
  }

  /** `speed` is 1 for real time. */
  ticksDue(now: number, speed = 1): number {
    const elapsed = now - (this.lastFrameAt ?? now);
    this.lastFrameAt = now;
    if (elapsed <= LONGEST_FRAME_MS) this.owedMs += Math.max(0, elapsed) * speed;
    const ticks = Math.max(0, Math.floor((this.owedMs + ROUNDING_MS) / TICK_MS));
    this.owedMs -= ticks * TICK_MS;
    return ticks;
  }

  /** Time from now until the next call of `ticksDue` does not count. */
  stop(): void {
    this.lastFrameAt = null;
  }
}
