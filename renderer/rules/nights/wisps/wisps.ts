/** Small lost spirits. Touch one and it follows; the line multiplies sweets, until saved or stolen. */
import { TILE, tilesOfKind, type Tile } from '../../../maze/maze';
import { awaitsRescue, boxesOverlap } from '../../collisions';
import { centreOf, tileAt } from '../../movement';
import { award } from '../../score';
import { POINTS } from '../../tuning';
import type { Hero } from '../../world';
import type { Line, Nights, Wisp } from '../state';
import { befriend, lineOf, multiplierOf, putToSleep } from './lines';
import { beginPour } from './pouring';
import { freeAll, letSlip, robLine, winBack } from './theft';
import { extendTrail, lineUpWisps, placeOfCrumb } from './trail';

export function sleepingWispAt({ board }: Nights, tile: Tile): Wisp {
  return { ...centreOf(board.maze, tile), state: 'asleep' };
}

export function layOutWisps(game: Nights): void {
  const beds = game.tuning.wisps ? tilesOfKind(game.board.maze, TILE.wisp) : [];
  game.wisps = beds.map((tile) => sleepingWispAt(game, tile));
  game.lines = [];
  game.pours = [];
}

export function countSaved({ wisps }: Nights): number {
  return wisps.filter(({ state }) => state === 'saved').length;
}

/** After everyone has moved. The core knows nothing of wisps: they follow from what it reports. */
export function advanceWisps(game: Nights, canBeRobbed = true): void {
  const heroes = game.heroes.filter((hero) => hero.caughtAt === null && keepsLine(game, hero));
  for (const hero of heroes) {
    extendTrail(lineOf(game, 'hero', hero.seat).trail, hero);
    wakeWisps(game, hero);
  }
  answerEvents(game);
  for (const line of game.lines.slice()) {
    if (line.leader === 'ghost') followGhost(game, line, heroes);
    else if (heroes.some(({ seat }) => seat === line.id)) {
      lineUpWisps(game, line);
      if (canBeRobbed) robLine(game, line);
    }
  }
}

function wakeWisps(game: Nights, hero: Hero): void {
  game.wisps.forEach((wisp, member) => {
    if (wisp.state === 'asleep' && boxesOverlap(game.board.maze, hero, wisp))
      befriend(game, hero, member, 'wisp-woke');
  });
}

function answerEvents(game: Nights): void {
  for (const event of game.events.slice()) {
    const hero = 'seat' in event && game.heroes.find(({ seat }) => seat === event.seat);
    if (!hero) continue;
    if (event.type === 'sweet-eaten')
      award(game, hero, POINTS.sweet * (multiplierOf(game, hero.seat) - 1));
    if (event.type === 'pumpkin-eaten')
      beginPour(game, hero, centreOf(game.board.maze, event.tile));
    if (event.type === 'ghost-bitten') freeAll(game, hero, event.ghost);
  }
}

function followGhost(game: Nights, line: Line, heroes: readonly Hero[]): void {
  const ghost = game.ghosts[line.id]!;
  extendTrail(line.trail, ghost);
  lineUpWisps(game, line);
  if (ghost.frightened) for (const hero of heroes) winBack(game, hero, line);
  else if (line.members.length > 0) letSlip(game, line);
}

/** It waits with one who may yet be rescued, but does not follow one who has faded to the start. */
function keepsLine(game: Nights, hero: Hero): boolean {
  const hasFaded = game.events.some((it) => it.type === 'hero-faded' && it.seat === hero.seat);
  return !hasFaded && (hero.caughtAt === null || awaitsRescue(game, hero));
}

/** At the end of any tick. A leader who is caught, burnt or gone drops the line on the spot. */
export function dropOrphanedLines(game: Nights): void {
  const { maze, wayOut, heroStarts } = game.board;
  game.lines = game.lines.filter(({ leader, id, members, trail }) => {
    // A hero's trail is kept ready for its first wisp.
    const isLed =
      leader === 'hero'
        ? game.heroes.some((hero) => hero.seat === id && keepsLine(game, hero))
        : members.length > 0 && game.ghosts[id]!.state !== 'eyes';
    if (isLed || members.length === 0) return isLed;
    // The last step may have been in the middle of a leap, or there may have been none.
    const steps = trail.map((crumb) => tileAt(maze, placeOfCrumb(crumb)));
    putToSleep(game, members, steps.findLast((tile) => wayOut.cost[tile] === 0) ?? heroStarts[0]!);
    return false;
  });
}

/** After a death everyone is back at the start, and a ghost takes its wisps home with it. */
export function gatherLines(game: Nights): void {
  for (const line of game.lines) {
    if (line.leader === 'hero') continue;
    line.trail = [];
    extendTrail(line.trail, game.ghosts[line.id]!);
    lineUpWisps(game, line);
  }
}
