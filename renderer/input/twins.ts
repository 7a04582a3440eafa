/**
 * Steam Input and DS4Windows show one pad twice: as itself, and as a copy with another name and
 * perhaps another layout. Nothing links the two but that they do the same things at the same time.
 */
import type { Direction } from '../maze/direction';
import type { Pad } from './pad';

/** A direction being taken up, or a button going down. A command has a job other than steering. */
export type Onset = { button: number; isCommand: boolean } | { dir: Direction };

/** How far apart two reports of one press can be. It takes a slow frame to reach the second. */
const LAG_MS = { usual: 60, whileHeld: 120 };
/** The most credit that a copy can have: as many presses of its own then make it a player. */
const MOST_AGREEMENTS = 3;

interface Report {
  pad: Pad;
  onset: Onset;
  at: number;
}

interface Copy {
  of: Pad;
  /** Presses that both reported, less those that the copy reported alone. */
  agreements: number;
  /** Held back, in case the original reports them a moment later. */
  unmatched: Report[];
}

/** A pad is judged by its first onset. A copy is silent until a button is pressed on it alone. */
export class Twins {
  private readonly originals = new Set<Pad>();
  private readonly copies = new Map<Pad, Copy>();
  /** What the originals have just done. */
  private lately: Report[] = [];

  isOriginal(pad: Pad): boolean {
    return this.originals.has(pad);
  }

  isCopy(pad: Pad): boolean {
    return this.copies.has(pad);
  }

  forget(pad: Pad): void {
    this.originals.delete(pad);
    for (const [other, { of }] of this.copies) {
      if (other === pad || of === pad) this.copies.delete(other);
    }
  }

  /** For each pad at each poll. Returns the onsets that are a player's own. */
  sift(pad: Pad, onsets: readonly Onset[], now: number): readonly Onset[] {
    const reports = onsets.map((onset) => ({ pad, onset, at: now }));
    this.lately = this.lately.filter(({ at }) => now - at <= 2 * LAG_MS.whileHeld);
    if (reports.length > 0 && !this.isOriginal(pad) && !this.isCopy(pad)) {
      const of = this.lately.find((earlier) => reports.some((it) => isSamePress(earlier, it)))?.pad;
      if (of && this.isOriginal(of)) {
        this.copies.set(pad, { of, agreements: 1, unmatched: [] });
        return [];
      }
      this.originals.add(pad);
    }
    const copy = this.copies.get(pad);
    if (!copy) {
      this.lately.push(...reports);
      return onsets;
    }

    // True twins differ too, in a touchpad, a dead zone, a trigger's threshold or a hat.
    copy.unmatched.push(...reports.filter(({ onset }) => 'button' in onset && onset.isCommand));
    const alone = this.settle(copy, now);
    if (copy.agreements > 0) return [];
    this.copies.delete(pad);
    this.originals.add(pad);
    return [...alone, ...copy.unmatched].map(({ onset }) => onset);
  }

  /** Weighs what the copy has reported, and returns what it turns out to have done alone. */
  private settle(copy: Copy, now: number): Report[] {
    const alone: Report[] = [];
    for (const report of copy.unmatched.splice(0)) {
      if (this.lately.some((it) => it.pad === copy.of && isSamePress(it, report))) {
        copy.agreements = Math.min(MOST_AGREEMENTS, copy.agreements + 1);
      } else if (now - report.at <= LAG_MS.usual) {
        copy.unmatched.push(report);
      } else {
        copy.agreements--;
        alone.push(report);
      }
    }
    return alone;
  }
}

function isSamePress(original: Report, { pad, onset, at }: Report): boolean {
  const first = original.onset;
  const isHeld =
    'dir' in first
      ? original.pad.directions[0] === first.dir
      : original.pad.downSince.has(first.button);
  if (Math.abs(at - original.at) > (isHeld ? LAG_MS.whileHeld : LAG_MS.usual)) return false;
  if ('dir' in first && 'dir' in onset) return first.dir === onset.dir;
  // One of the two may have a d-pad on buttons that it does not know for one.
  if ('dir' in first || 'dir' in onset) return !original.pad.canSteer || !pad.canSteer;
  // Only pads of one layout number their buttons alike.
  return original.pad.kind !== pad.kind || first.button === onset.button;
}
