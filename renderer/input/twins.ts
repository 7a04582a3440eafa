/**
 * Steam Input and DS4Windows show one pad twice: as itself, and as a copy with another name and
 * perhaps another layout. Nothing links the two but that they do the same things at the same time.
 * Either may report first, and either may come and go without the other.
 */
import {
  hasJob,
  isAlike,
  isCloseBehind,
  isHeld,
  isSamePress,
  LAG_MS,
  type Look,
  type Onset,
  type Report,
} from './onsets';
import type { Pad } from './pad';

/** The most credit that a copy can have: as many presses of its own then make it a player. */
const MOST_AGREEMENTS = 3;
/** Longer than any report waits for its match, even across a slow frame. */
const MEMORY_MS = 500;

/** A pad's first press, held back until it is known whether another pad reports it too. */
interface Trial {
  reports: Report[];
  /** Another pad's report of what may be the same press. Twins also let go together. */
  shared?: Report;
  /** When only one of the two was first seen to hold that. */
  partedAt?: number;
}

interface Copy {
  of: Pad;
  /** Presses that both reported, less those that the copy reported alone. */
  agreements: number;
  /** Held back, in case the original reports them a moment later. */
  unmatched: Report[];
}

/** A pad is judged by its first press. A copy is silent until something is pressed on it alone. */
export class Twins {
  private readonly originals = new Set<Pad>();
  private readonly trials = new Map<Pad, Trial>();
  private readonly copies = new Map<Pad, Copy>();
  /** What the pads that are not copies have just done, or are still holding. */
  private lately: Report[] = [];
  private look: Look = { after: 0, at: 0 };

  /** Pads are to be sifted in this order, the highest first: of twins, the first read is kept. */
  rankOf(pad: Pad): number {
    return (
      4 * Number(this.originals.has(pad)) +
      2 * Number(this.trials.has(pad)) +
      Number(pad.isStandard)
    );
  }

  isOriginal(pad: Pad): boolean {
    return this.originals.has(pad);
  }

  isCopy(pad: Pad): boolean {
    return this.copies.has(pad);
  }

  forget(pad: Pad): void {
    this.originals.delete(pad);
    this.trials.delete(pad);
    this.lately = this.lately.filter((report) => report.pad !== pad);
    for (const trial of this.trials.values()) if (trial.shared?.pad === pad) delete trial.shared;
    for (const [other, { of }] of this.copies) {
      if (other === pad || of === pad) this.copies.delete(other);
    }
  }

  /** Once for each look at the pads, before they are sifted. */
  beginLook(now: number): void {
    this.look = { after: this.look.at, at: now };
    this.lately = this.lately.filter((report) => now - report.at <= MEMORY_MS || isHeld(report));
  }

  /** Returns the onsets that are a player's own, with any that were held back until now. */
  sift(pad: Pad, onsets: readonly Onset[]): readonly Onset[] {
    const reports = onsets.map((onset) => ({ pad, onset, ...this.look }));
    const copy = this.copies.get(pad);
    if (copy) return this.weigh(pad, copy, reports);
    this.lately.push(...reports);
    return this.originals.has(pad) ? onsets : this.judge(pad, reports);
  }

  private judge(pad: Pad, reports: Report[]): Onset[] {
    if (reports.length === 0 && !this.trials.has(pad)) return [];
    const trial = this.trials.get(pad) ?? { reports: [] };
    this.trials.set(pad, trial);
    trial.reports.push(...reports);

    const twin = this.matchFor(pad, trial) ?? this.letGoWith(trial);
    if (twin) {
      this.forget(pad);
      this.copies.set(pad, { of: twin, agreements: 1, unmatched: [] });
      return [];
    }
    return this.mayYetMatch(trial) ? [] : this.admit(pad, trial.reports);
  }

  /** The pad that has reported the same, if that settles it. If not, notes the press they share. */
  private matchFor(pad: Pad, trial: Trial): Pad | undefined {
    const others = this.lately.filter(
      (it) => it.pad !== pad && this.trials.get(it.pad)?.shared?.pad !== pad,
    );
    for (const own of trial.reports) {
      const match = others.find((it) => isSamePress(it, own));
      // Sticks and triggers come back through different thresholds, so their ends say nothing.
      if (match && (!hasJob(own.onset) || own.at > trial.reports[0]!.at)) return match.pad;
      trial.shared ??= match;
      // A pad may appear in the middle of a press, which the other reported some time ago.
      if (pad.connectedAt === this.look.at)
        trial.shared ??= others.find((it) => isHeld(it) && isAlike(it, own));
    }
    return undefined;
  }

  /** The other pad, if the press that the two shared has ended on both at once. */
  private letGoWith(trial: Trial): Pad | undefined {
    const { shared, reports } = trial;
    if (!shared) return undefined;
    const holding = Number(isHeld(shared)) + Number(reports.some(isHeld));
    if (holding < 2) trial.partedAt ??= this.look.at;
    return holding === 0 && isCloseBehind(this.look, trial.partedAt!) ? shared.pad : undefined;
  }

  private mayYetMatch({ reports, shared, partedAt }: Trial): boolean {
    const now = this.look.at;
    const fresh = reports.find(({ at }) => !shared || at > reports[0]!.at);
    if (!fresh) return now - (partedAt ?? now) <= LAG_MS;
    // The first pad to be used has nothing to be a copy of, and no twin lags by a whole press.
    return this.originals.size > 0 && isHeld(fresh) && now - fresh.at <= LAG_MS;
  }

  private weigh(pad: Pad, copy: Copy, reports: Report[]): Onset[] {
    const alone: Report[] = [];
    const telling = reports.filter((report) => tellsApart(report, copy.of));
    for (const report of [...copy.unmatched.splice(0), ...telling]) {
      if (this.lately.some((it) => it.pad === copy.of && isSamePress(it, report))) {
        copy.agreements = Math.min(MOST_AGREEMENTS, copy.agreements + 1);
      } else if (this.look.at - report.at <= LAG_MS) {
        copy.unmatched.push(report);
      } else {
        copy.agreements--;
        alone.push(report);
      }
    }
    return copy.agreements > 0 ? [] : this.admit(pad, [...alone, ...copy.unmatched]);
  }

  private admit(pad: Pad, reports: Report[]): Onset[] {
    this.trials.delete(pad);
    this.copies.delete(pad);
    this.originals.add(pad);
    return reports.map(({ onset }) => onset);
  }
}

/** True twins differ too, in a touchpad, a dead zone, a trigger's threshold or a hat. */
function tellsApart({ pad, onset }: Report, original: Pad): boolean {
  if ('dir' in onset) return pad.isStandard && original.isStandard && !pad.isOnStick;
  return hasJob(onset);
}
