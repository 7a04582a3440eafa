import { signal } from '@preact/signals';
import { isOver } from '../rules/world';
import { Playhead } from '../runs/playhead';
import { Session } from './session';

const REWIND_TICKS_PER_TICK = 3;
const SLOW_MOTION = 0.4;

/** A game with rewind, slow motion and the ghosts' minds on show. Rewinding is a replay's seek. */
export class Practice extends Session {
  readonly isSlow = signal(false);
  readonly showsTargets = signal(true);
  /** By the pointer. Keys and buttons are read as they are held. */
  readonly isRewindHeld = signal(false);

  private ticksToRewind = 0;

  /** A seek can be slow in a huge maze, so there is one a frame, however many ticks that covers. */
  override advanceTo(now: number): void {
    super.advanceTo(now);
    if (this.ticksToRewind === 0) return;
    const tick = Math.max(0, this.game.tick - this.ticksToRewind);
    this.ticksToRewind = 0;
    this.game = new Playhead(this.recorder.cutBackTo(tick), tick).game;
    this.announce();
  }

  protected override get speed(): number {
    return super.speed * (this.isSlow.peek() && !this.isRewinding ? SLOW_MOTION : 1);
  }

  protected override playTick(): void {
    this.dressing.showsTargets = this.showsTargets.peek();
    if (this.isRewinding) {
      this.ticksToRewind += REWIND_TICKS_PER_TICK;
      this.game.events = [];
    } else if (!isOver(this.game)) {
      super.playTick();
    }
  }

  /** A lost practice stays up, to be rewound. */
  protected override get hasEnded(): boolean {
    return this.game.phase === 'won';
  }

  private get isRewinding(): boolean {
    const devices = this.seating.devices.peek().flatMap((held) => held ?? []);
    return (
      this.isRewindHeld.peek() ||
      devices.some((device) => this.app.input.isHeld(device, 'previous'))
    );
  }
}
