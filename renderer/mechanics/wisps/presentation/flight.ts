/** The rules put a wisp on a step of a trail. On screen it gets there as a living thing would. */
import type { Point } from '../../../maze/maze';
import { inTiles } from '../../../view/frame';
import type { Wisp } from '../state';

/** The share of the way that it makes up in a tick, and the most, in tiles, that it flies in one. */
const EAGERNESS = 0.4;
const TOP_SPEED = 0.55;
/** In tiles. A place that moves this far in a tick has gone through a tunnel or a passage. */
const JUMP = 2.5;

interface Flight {
  from: Point;
  to: Point;
  goal: Point;
  state: Wisp['state'];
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

/** In tiles, with `speed` in tiles a tick. */
export function whereIs(wisp: Wisp, blend: number): Point & { speed: Point } {
  const { from, to } = flights.get(wisp) ?? { from: inTiles(wisp), to: inTiles(wisp) };
  const speed = { x: to.x - from.x, y: to.y - from.y };
  return { x: from.x + speed.x * blend, y: from.y + speed.y * blend, speed };
}
