/** The evening's tally. It lasts as long as the lobby that the players gathered in. */
import type { Seating } from '../../../input/seating';
import { winnerOf } from '../../../mechanics/tag/standings';
import { TAG } from '../../../mechanics/tag/tag';
import type { Session } from '../../../play/session';
import type { Seat } from '../../../rules/command';

const winners = new WeakMap<Seating, string[]>();
const counted = new WeakSet<Session>();

/** Whoever takes over a seat does not take over its wins. */
function whoIsIn({ seating, standIns }: Session, seat: Seat): string {
  return `${seat} ${standIns.skillAt(seat) ?? seating.departures[seat]}`;
}

/** For a match that is over, and with that match counted, however often it is asked. */
export function winsOf(session: Session, seat: Seat): number {
  const { seating, game } = session;
  if (!counted.has(session)) {
    counted.add(session);
    const winner = whoIsIn(session, winnerOf(TAG.of(game))!);
    winners.set(seating, [...(winners.get(seating) ?? []), winner]);
  }
  return winners.get(seating)!.filter((who) => who === whoIsIn(session, seat)).length;
}
