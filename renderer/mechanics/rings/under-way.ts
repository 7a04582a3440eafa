/** The one lap that the screen shows a hero to be on. */
import type { Seat } from '../../rules/command';
import { isInPlay } from '../../rules/world';
import { lapsOf, type Lap } from './laps';
import type { Path, Rings } from './state';

/** A lap shows once this much of it is done. One that will fail waits longer, or every corner would nag. */
const SHOWN_FROM = { reaching: 0.3, short: 0.5 };
/** In wisps. Beyond this it is no near miss. */
const MOST_SHORT = 8;

const known = new WeakMap<Path, { key: string; lap: Lap | undefined }>();

/** The one that the hero is nearest to closing. It is worked out once for each tile. */
export function lapUnderWay(self: Rings, seat: Seat): Lap | undefined {
  if (!isInPlay(self.world)) return undefined;
  const path = self.state.paths[seat]!;
  const key = [path.tiles.slice(-2), path.led, self.state.hallowed.length].join();
  if (known.get(path)?.key !== key)
    known.set(path, { key, lap: path.led > 0 ? chooseLap(self, seat) : undefined });
  return known.get(path)!.lap;
}

function chooseLap(self: Rings, seat: Seat): Lap | undefined {
  const left = ({ loop, done }: Lap): number => loop.length - done;
  return lapsOf(self, seat, MOST_SHORT)
    .filter(
      ({ loop, done, short }) => done >= loop.length * SHOWN_FROM[short > 0 ? 'short' : 'reaching'],
    )
    .sort(
      (a, b) => Math.sign(a.short) - Math.sign(b.short) || left(a) - left(b) || b.done - a.done,
    )[0];
}
