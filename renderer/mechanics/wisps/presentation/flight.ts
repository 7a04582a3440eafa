/** The rules put a wisp on a step of a trail. On screen it gets there as a living thing would. */
import type { Point } from '../../../maze/maze';
import { seconds, type Ticks } from '../../../rules/units';
import { inTiles } from '../../../view/frame';
import type { Wisp } from '../state';

/** The share of the way that it makes up in a tick, and the most, in tiles, that it flies in one. */
const EAGERNESS = 0.4;
const TOP_SPEED = 0.55;
/** In tiles. A place that moves this far in a tick has gone through a tunnel or a passage. */
const JUMP = 2.5;
/** Each of several takes a little longer than the last, so that they can be counted. */
const VOYAGE = { ticks: seconds(1.1), moreTicks: seconds(0.1) };

/** From a line to a bed, over the walls. `bow` is how far it swings out, in tiles. */
interface Voyage {
  from: Point;
  bow: number;
  ticks: Ticks;
  flown: Ticks;
}

interface Flight {
  from: Point;
  to: Point;
  goal: Point;
  state: Wisp['state'];
  /** On this tick. */
  hasLeftLine?: boolean;
  voyage?: Voyage;
}

const flights = new WeakMap<Wisp, Flight>();

/** After each tick. */
export function fly(wisp: Wisp): void {
  const goal = inTiles(wisp);
  const flight = flights.get(wisp);
  const hasJumped =
    flight?.state === wisp.state &&
    Math.hypot(goal.x - flight.goal.x, goal.y - flight.goal.y) > JUMP;
  if (!flight || hasJumped)
    return void flights.set(wisp, { from: goal, to: goal, goal, state: wisp.state });

  flight.hasLeftLine = flight.state === 'following' && wisp.state === 'asleep';
  const { voyage } = flight;
  if (voyage && (wisp.state !== 'asleep' || ++voyage.flown >= voyage.ticks)) delete flight.voyage;

  const from = flight.to;
  const [dx, dy] = [goal.x - from.x, goal.y - from.y];
  const share = Math.min(EAGERNESS, TOP_SPEED / Math.hypot(dx, dy));
  Object.assign(flight, {
    from,
    to: { x: from.x + dx * share, y: from.y + dy * share },
    goal,
    state: wisp.state,
  });
}

/** After `fly`. Those that have just left a line for a bed take wing to it, and land so much later. */
export function sendOff(wisps: readonly Wisp[]): { wisp: Wisp; ticks: Ticks }[] {
  return wisps
    .filter((wisp) => flights.get(wisp)?.hasLeftLine)
    .map((wisp, nth) => {
      const flight = flights.get(wisp)!;
      const ticks = VOYAGE.ticks + nth * VOYAGE.moreTicks;
      flight.voyage = { from: flight.from, bow: 1.5 + 0.7 * (nth % 4), ticks, flown: 0 };
      flight.from = flight.to = flight.goal;
      return { wisp, ticks };
    });
}

/** For one on the wing: how far on it is, from 0 to 1, and where it is at any such age, in tiles. */
export function voyageOf(
  wisp: Wisp,
  blend: number,
): { age: number; placeAt(age: number): Point } | undefined {
  const flight = flights.get(wisp);
  if (!flight?.voyage) return undefined;
  const [{ from, bow, ticks, flown }, to] = [flight.voyage, flight.goal];
  // Upwards, unless that would take it out of the maze.
  const side = Math.min(from.y, to.y) > bow ? -1 : 1;
  return {
    age: (flown + blend) / ticks,
    placeAt(age) {
      const along = age ** 3 * (10 - 15 * age + 6 * age ** 2);
      return {
        x: from.x + (to.x - from.x) * along,
        y: from.y + (to.y - from.y) * along + side * bow * Math.sin(Math.PI * age),
      };
    },
  };
}

/** In tiles, with `speed` in tiles a tick. */
export function whereIs(wisp: Wisp, blend: number): Point & { speed: Point } {
  const { from, to } = flights.get(wisp) ?? { from: inTiles(wisp), to: inTiles(wisp) };
  const speed = { x: to.x - from.x, y: to.y - from.y };
  return { x: from.x + speed.x * blend, y: from.y + speed.y * blend, speed };
}

/** On its first tick, for one that does not begin where the rules first show it. `at` is in tenths. */
export function setOffFrom(wisp: Wisp, at: Point): void {
  const from = inTiles(at);
  flights.set(wisp, { from, to: from, goal: from, state: 'asleep' });
}
