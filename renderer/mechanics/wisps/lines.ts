/** Who leads which wisps, and what a line is worth. */
import { landmarks } from '../../maze/landmarks';
import { kindAt, TILE, type Point, type Tile } from '../../maze/maze';
import { exitsOf, leadsTo } from '../../maze/moves';
import type { Seat } from '../../rules/command';
import { centreOf, tileAt } from '../../rules/movement';
import { squaredDistance } from '../../rules/targets';
import type { Hero, World } from '../../rules/world';
import type { Joining, Line, Wisp, Wisps } from './state';

export function lineOf({ state: { lines } }: Wisps, leader: Line['leader'], id: number): Line {
  let line = lines.find((it) => it.leader === leader && it.id === id);
  if (!line) lines.push((line = { leader, id, members: [], trail: [] }));
  return line;
}

export function heroLineOf({ state: { lines } }: Wisps, seat: Seat): Line | undefined {
  for (const line of lines) if (line.id === seat && line.leader === 'hero') return line;
  return undefined;
}

/** By their places in `wisps`, from the front. */
export function heldBy({ state: { lines } }: Wisps, ghost: number): readonly number[] {
  return lines.find(({ leader, id }) => leader === 'ghost' && id === ghost)?.members ?? [];
}

export function countHeldBy(self: Wisps, ghost: number): number {
  return heldBy(self, ghost).length;
}

export function lengthOfLine(self: Wisps, seat: Seat): number {
  return heroLineOf(self, seat)?.members.length ?? 0;
}

export function multiplierOf(self: Wisps, seat: Seat): number {
  return 1 + Math.floor(lengthOfLine(self, seat) / self.tuning.perMultiple);
}

export function countSaved({ state }: Wisps): number {
  return state.wisps.filter((it) => it.state === 'saved').length;
}

export function sleepingWispAt({ board }: World, tile: Tile): Wisp {
  const { x, y } = centreOf(board.maze, tile);
  return { x, y, state: 'asleep' };
}

/** The tiles that a wisp is asleep on. */
export function bedsTaken({ world, state }: Wisps): Set<Tile> {
  const asleep = state.wisps.filter((it) => it.state === 'asleep');
  return new Set(asleep.map((it) => tileAt(world.board.maze, it)));
}

/** Adds a wisp to the back of the hero's line. The caller has taken it from wherever it was. */
export function befriend(self: Wisps, hero: Hero, member: number, type: Joining): void {
  const { world, tuning, state } = self;
  const { seat, x, y } = hero;
  const wisp = state.wisps[member]!;
  const length = lineOf(self, 'hero', seat).members.push(member);
  wisp.state = 'following';
  world.events.push({ type, seat, at: { x: wisp.x, y: wisp.y }, length });
  if (length % tuning.perMultiple !== 0) return;
  world.events.push({
    type: 'multiplier-rose',
    seat,
    at: { x, y },
    multiplier: multiplierOf(self, seat),
  });
}

/** Wakes into the hero's line every sleeping wisp that is near enough. */
export function wake(self: Wisps, hero: Hero, isNear: (wisp: Wisp) => boolean): void {
  const { wisps } = self.state;
  for (let member = 0; member < wisps.length; member++) {
    const wisp = wisps[member]!;
    if (wisp.state === 'asleep' && isNear(wisp)) befriend(self, hero, member, 'wisp-woke');
  }
}

/** Adds a wisp to the back of a ghost's line. The caller has taken it from wherever it was. */
export function enthral(self: Wisps, ghost: number, member: number): void {
  lineOf(self, 'ghost', ghost).members.push(member);
  self.state.wisps[member]!.state = 'stolen';
}

/** Returns its place in `wisps`. */
export function addSleeper({ world, state }: Wisps, tile: Tile): number {
  return state.wisps.push(sleepingWispAt(world, tile)) - 1;
}

/** The whole of a line goes on behind the hero. */
export function takeOver(self: Wisps, hero: Hero, leader: Line['leader'], id: number): void {
  for (const member of lineOf(self, leader, id).members.splice(0))
    befriend(self, hero, member, 'wisp-regained');
}

/** Puts wisps to sleep on the free tiles nearest to one that a hero can stand on. */
export function putToSleep(self: Wisps, members: readonly number[], near: Tile): void {
  const { maze, lanes } = self.world.board;
  const taken = bedsTaken(self);
  const beds: Tile[] = [];
  const reached = new Set([near]);
  for (const tile of reached) {
    if (beds.length === members.length) break;
    const { mark, isPassage } = kindAt(maze, tile);
    if (!taken.has(tile) && !isPassage && mark !== TILE.gate) beds.push(tile);
    for (const way of exitsOf(lanes, tile)) reached.add(leadsTo(lanes, tile, way));
  }
  members.forEach((member, i) => {
    Object.assign(self.state.wisps[member]!, centreOf(maze, beds[i] ?? near), { state: 'asleep' });
  });
}

/** Together, on and around the maze's own empty bed that is farthest from a place. */
export function sendToBed(self: Wisps, members: readonly number[], from: Point): void {
  const { maze, heroStarts } = self.world.board;
  const [beds, taken] = [landmarks(maze, TILE.wisp), bedsTaken(self)];
  const empty = beds.filter((tile) => !taken.has(tile));
  const distanceTo = (tile: Tile): number => squaredDistance(centreOf(maze, tile), from);
  const [farthest] = (empty.length > 0 ? empty : beds).toSorted(
    (a, b) => distanceTo(b) - distanceTo(a),
  );
  putToSleep(self, members, farthest ?? heroStarts[0]!);
}

/** They fly off to bed. Returns where each was in the line. */
export function spendFromTail(self: Wisps, hero: Hero, count: number): Point[] {
  const members = lineOf(self, 'hero', hero.seat).members.splice(-count);
  const places = members.map((it) => self.state.wisps[it]!).map(({ x, y }) => ({ x, y }));
  sendToBed(self, members, hero);
  return places;
}

/** They leave the game, so others' places in `wisps` change. Returns where each was. */
export function dismissLine(self: Wisps, seat: Seat): Point[] {
  const { wisps, lines, pours } = self.state;
  const gone = heroLineOf(self, seat)?.members.splice(0) ?? [];
  if (gone.length === 0) return [];
  for (const file of [...lines, ...pours])
    file.members = file.members.map((member) => member - gone.filter((it) => it < member).length);
  self.state.wisps = wisps.filter((_, member) => !gone.includes(member));
  return gone.map((member) => ({ x: wisps[member]!.x, y: wisps[member]!.y }));
}
