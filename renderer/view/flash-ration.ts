/** Seconds between two flashes: two a second, which leaves room under the limit of three for what else goes on. */
const GAP = 0.5;

/** Everything that lights up much of the picture asks here when it may, so that no run of events can strobe. */
export class FlashRation {
  private granted: number[] = [];

  /**
   * When a flash that is wanted at `time` may begin, or `null` if that is more than `patience` later. Those
   * that begin together are seen as one.
   */
  grant(time: number, patience = 0): number | null {
    this.granted = this.granted.filter((it) => it > time - 4 * GAP);
    const isClear = (at: number): boolean =>
      this.granted.every((it) => it === at || at >= it + GAP || it >= at + GAP);
    const start = [time, ...this.granted.flatMap((it) => [it, it + GAP])]
      .filter((at) => at >= time && at <= time + patience && isClear(at))
      .sort((a, b) => a - b)[0];
    if (start === undefined) return null;
    if (!this.granted.includes(start)) this.granted.push(start);
    return start;
  }
}
