import { dequal } from 'dequal/lite';
import type { Engine } from '../rules/engine';
import type { Ticks } from '../rules/units';
import type { World } from '../rules/world';
import { commandsAt, engineOf, recordedCourse, type Recording } from './recording';

/** A place in a recording, and the game as it was there. */
export class Playhead {
  game!: World;
  /** Its own count: a game that has gone astray may end, and stop counting, too soon. */
  tick: Ticks = 0;
  readonly recording: Recording;
  private nextState = 0;
  private readonly engine: Engine;

  constructor(recording: Recording, tick = 0) {
    this.engine = engineOf(recording);
    this.recording = recording;
    this.seek(tick);
  }

  /** From the nearest stored state, so the time it takes does not depend on how far it goes. */
  seek(tick: Ticks): void {
    this.jumpTowards(tick);
    while (this.tick < tick) this.step();
    this.game.events = [];
  }

  /** To the last stored state that is not after the tick. */
  jumpTowards(tick: Ticks): void {
    const nearest = this.recording.states.findLastIndex((state) => state.tick <= tick);
    this.pickUp(Math.max(0, nearest));
  }

  step(): void {
    this.engine.advance(this.game, commandsAt(this.recording, this.tick++));
    const stored = this.recording.states[this.nextState];
    if (stored?.tick !== this.tick) return;
    // A game that met a bug since fixed now goes elsewhere. Its stored states put that right.
    if (dequal(this.engine.save(this.game), stored)) this.nextState++;
    else this.pickUp(this.nextState);
  }

  private pickUp(index: number): void {
    const state = this.recording.states[index]!;
    this.game = this.engine.restore(recordedCourse(this.recording), state);
    this.tick = state.tick;
    this.nextState = index + 1;
  }
}
