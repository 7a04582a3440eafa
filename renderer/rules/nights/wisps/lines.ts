/** Who leads which wisps, and what a line is worth. */
import { kindAt, TILE, type Tile } from '../../../maze/maze';
import { exitsOf, leadsTo } from '../../../maze/moves';
import type { Seat } from '../../command';
import { centreOf, tileAt } from '../../movement';
import type { Hero } from '../../world';
import type { Line, Nights } from '../state';

export function lineOf(game: Nights, leader: Line['leader'], id: number): Line {
  let line = game.lines.find((it) => it.leader === leader && it.id === id);
  if (!line) game.lines.push((line = { leader, id, members: [], trail: [] }));
  return line;
}

export function lengthOfLine({ lines }: Nights, seat: Seat): number {
  return lines.find(({ leader, id }) => leader === 'hero' && id === seat)?.members.length ?? 0;
}

export function multiplierOf(game: Nights, seat: Seat): number {
  const { wisps } = game.tuning;
  return wisps ? 1 + Math.floor(lengthOfLine(game, seat) / wisps.perMultiple) : 1;
}

/** Adds a wisp to the back of the hero's line. The caller has taken it from wherever it was. */
export function befriend(
  game: Nights,
  hero: Hero,
  member: number,
  type: 'wisp-woke' | 'wisp-regained',
): void {
  const { seat, x, y } = hero;
  const wisp = game.wisps[member]!;
  const length = lineOf(game, 'hero', seat).members.push(member);
  wisp.state = 'following';
  game.events.push({ type, seat, at: { x: wisp.x, y: wisp.y }, length });
  if (length % game.tuning.wisps!.perMultiple !== 0) return;
  game.events.push({
    type: 'multiplier-rose',
    seat,
    at: { x, y },
    multiplier: multiplierOf(game, seat),
  });
}

/** Puts wisps to sleep on the free tiles nearest to one that a hero can stand on. */
export function putToSleep(game: Nights, members: readonly number[], near: Tile): void {
  const { maze, lanes } = game.board;
  const taken = new Set(
    game.wisps.flatMap((it) => (it.state === 'asleep' ? tileAt(maze, it) : [])),
  );
  const beds: Tile[] = [];
  const reached = new Set([near]);
  for (const tile of reached) {
    if (beds.length === members.length) break;
    const { mark, isPassage } = kindAt(maze, tile);
    if (!taken.has(tile) && !isPassage && mark !== TILE.gate) beds.push(tile);
    for (const way of exitsOf(lanes, tile)) reached.add(leadsTo(lanes, tile, way));
  }
  members.forEach((member, i) => {
    Object.assign(game.wisps[member]!, centreOf(maze, beds[i] ?? near), { state: 'asleep' });
  });
}
