import type { AnyGame } from '../rules/modes';
import type { Ticks } from '../rules/units';
import { RULES_VERSION } from '../rules/version';
import type { Engine } from './engine';
import { commandsAt, type Recording } from './recording';

/** A place in a recording, and the game as it was there. */
export class Playhead {
  game!: AnyGame;
  /** Its own count: under other rules the game may end, and stop counting, too soon. */
  tick: Ticks = 0;
  private nextState = 0;
  private readonly engine: Engine;
  readonly recording: Recording;

  constructor(engine: Engine, recording: Recording, tick = 0) {
    this.engine = engine;
    this.recording = recording;
    this.seek(tick);
  }

  /** From the nearest stored state, so the time it takes does not depend on how far it goes. */
  seek(tick: Ticks): void {
    this.pickUp(
      Math.max(
        0,
        this.recording.states.findLastIndex((state) => state.tick <= tick),
      ),
    );
    while (this.tick < tick) this.step();
    this.game.events = [];
  }

  step(): void {
    this.engine.advance(this.game, commandsAt(this.recording, this.tick++));
    if (this.recording.states[this.nextState]?.tick !== this.tick) return;
    // Today's rules may take the same commands elsewhere. The stored states put that right.
    if (this.recording.rulesVersion === RULES_VERSION) this.nextState++;
    else this.pickUp(this.nextState);
  }

  private pickUp(index: number): void {
    const { setup, plans, states } = this.recording;
    this.game = this.engine.restore(setup, plans, states[index]!);
    this.tick = states[index]!.tick;
    this.nextState = index + 1;
  }
}
