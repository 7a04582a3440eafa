/** Lines follow their leaders, and answer what those have just done. */
import { awaitsRescue, boxesOverlap } from '../../rules/collisions';
import { centreOf, tileAt } from '../../rules/movement';
import { award } from '../../rules/score';
import { POINTS } from '../../rules/tuning';
import type { Hero, World } from '../../rules/world';
import { lineOf, multiplierOf, putToSleep, takeOver, wake } from './lines';
import { beginPour } from './pouring';
import type { Line, Wisps } from './state';
import { letSlip, robLine, winBack } from './theft';
import { extendTrail, lineUpWisps, placeOfCrumb } from './trail';

export function followLeaders(self: Wisps): void {
  const { world, state } = self;
  if (state.wisps.length === 0) return;
  const heroes = world.heroes.filter((hero) => hero.caughtAt === null && keepsLine(world, hero));
  for (const hero of heroes) {
    extendTrail(lineOf(self, 'hero', hero.seat).trail, hero);
    wake(self, hero, (wisp) => boxesOverlap(world.board.maze, hero, wisp));
  }
  answerEvents(self);
  for (const line of state.lines.slice()) {
    if (line.leader === 'ghost') followGhost(self, line, heroes);
    else if (heroes.some(({ seat }) => seat === line.id)) {
      lineUpWisps(self, line);
      robLine(self, line);
    }
  }
}

function answerEvents(self: Wisps): void {
  const { world } = self;
  for (const event of world.events.slice()) {
    const hero = 'seat' in event && world.heroes.find(({ seat }) => seat === event.seat);
    if (!hero) continue;
    if (event.type === 'sweet-eaten')
      award(world, hero, POINTS.sweet * (multiplierOf(self, hero.seat) - 1));
    if (event.type === 'pumpkin-eaten')
      beginPour(self, hero, centreOf(world.board.maze, event.tile));
    if (event.type === 'ghost-bitten') takeOver(self, hero, 'ghost', event.ghost);
  }
}

function followGhost(self: Wisps, line: Line, heroes: readonly Hero[]): void {
  const ghost = self.world.ghosts[line.id]!;
  extendTrail(line.trail, ghost);
  lineUpWisps(self, line);
  if (ghost.frightened) for (const hero of heroes) winBack(self, hero, line);
  else if (line.members.length > 0) letSlip(self, line);
}

/** It waits with one who may yet be rescued, but does not follow one who has faded to the start. */
function keepsLine(world: World, hero: Hero): boolean {
  const hasFaded = world.events.some((it) => it.type === 'hero-faded' && it.seat === hero.seat);
  return !hasFaded && (hero.caughtAt === null || awaitsRescue(world, hero));
}

/** A leader who is caught, burnt or gone drops the line on the spot. */
export function dropOrphanedLines(self: Wisps): void {
  const { world, state } = self;
  const { maze, wayOut, heroStarts } = world.board;
  state.lines = state.lines.filter(({ leader, id, members, trail }) => {
    // A hero's trail is kept ready for its first wisp.
    const isLed =
      leader === 'hero'
        ? world.heroes.some((hero) => hero.seat === id && keepsLine(world, hero))
        : members.length > 0 && world.ghosts[id]!.state !== 'eyes';
    if (isLed || members.length === 0) return isLed;
    // The last step may have been in the middle of a leap, or there may have been none.
    const steps = trail.map((crumb) => tileAt(maze, placeOfCrumb(crumb)));
    putToSleep(self, members, steps.findLast((tile) => wayOut.cost[tile] === 0) ?? heroStarts[0]!);
    return false;
  });
}

/** After a death everyone is back at the start, and a ghost takes its wisps home with it. */
export function gatherLines(self: Wisps): void {
  for (const line of self.state.lines) {
    if (line.leader === 'hero') continue;
    line.trail = [];
    extendTrail(line.trail, self.world.ghosts[line.id]!);
    lineUpWisps(self, line);
  }
}
