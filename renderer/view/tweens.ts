/** For a number that changes by ticks and is drawn between them. Each belongs to a state, so a jump in time leaves none behind. */
export class Tweens {
  private readonly lastTwo = new WeakMap<object, { from: number; to: number }>();

  /** After each tick. `share` is how much of the way to that value it makes up. */
  note(state: object, value: number, share = 1): void {
    const from = this.lastTwo.get(state)?.to ?? value;
    this.lastTwo.set(state, { from, to: from + (value - from) * share });
  }

  /** `undefined` before the first tick. */
  of(state: object, blend: number): number | undefined {
    const it = this.lastTwo.get(state);
    return it && it.from + (it.to - it.from) * blend;
  }
}
