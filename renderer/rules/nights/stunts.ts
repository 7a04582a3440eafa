/** What the builds make of heights where the tuning has `stunts`: quick leaps and climbs, in chains. */
import { kindAt, type Point, type Tile } from '../../maze/maze';
import { WAYS } from '../../maze/moves';
import { BUILDS } from '../builds';
import { boxesOverlap, isAloft } from '../collisions';
import { MAX_PLAYERS, type Seat } from '../command';
import { centreOf, isLeaping, tileAt, tileBehind, tileEntered } from '../movement';
import { award } from '../score';
import { percentOf, type Ticks } from '../units';
import type { Ghost, Hero } from '../world';
import type { Nights } from './state';

export interface StuntTuning {
  /** Of the hero's speed: in the air, and for `rushTicks` after landing. */
  leapPercent: number;
  rushPercent: number;
  rushTicks: Ticks;
  /** A hero who climbs gets up or down any ledge or ladder in the time of this many tiles. */
  climbEffort: number;
  /** The longest wait from one stunt of a chain to the next. */
  chainTicks: Ticks;
  /** For each stunt of a chain; the last repeats. */
  chainPoints: number[];
  /** Saving a line of this many gives a heavy hero back a shrug that has been spent. */
  mendsAt: number;
  /** Whether that holds for a line so long that time stops for it. */
  surgeMends: boolean;
}

/** One seat's night so far. Times are on the play clock. */
export interface Acrobat {
  /** The leap or climb under way. */
  stunt: { from: Tile; to: Tile } | null;
  chain: number;
  chainEndsAt: Ticks;
  /** A stunt counts only with a sweet since the last, or one ledge could be farmed for ever. */
  hasEaten: boolean;
  rushEndsAt: Ticks;
  /** The tiles last leapt over, above which the hero's wisps are in the air too. */
  overflown: Tile[];
  hasShrugged: boolean;
}

/** Enough for the longest line to be strung across several streets. */
export const MOST_OVERFLOWN = 12;

function atRest(): Omit<Acrobat, 'hasShrugged'> {
  return { stunt: null, chain: 0, chainEndsAt: 0, hasEaten: false, rushEndsAt: 0, overflown: [] };
}

export function limberUp(game: Nights): void {
  if (!game.tuning.stunts) return;
  game.acrobats = Array.from({ length: MAX_PLAYERS }, () => ({
    ...atRest(),
    hasShrugged: false,
  }));
}

/**
 * At the end of any tick. Being caught ends a chain. A heavy hero's shrug stays spent until it is
 * earned back: with one in each life, no other build could compete.
 */
export function settleHits({ acrobats, heroes, events, tuning }: Nights): void {
  if (!acrobats || !tuning.stunts) return;
  const { mendsAt, surgeMends } = tuning.stunts;
  for (const event of events) {
    if (event.type === 'hero-shrugged') acrobats[event.seat]!.hasShrugged = true;
    if (event.type === 'hero-caught') Object.assign(acrobats[event.seat]!, atRest());
    const isSave = event.type === 'save-began' || (event.type === 'surge-began' && surgeMends);
    if (!isSave || event.count < mendsAt) continue;
    const hero = heroes.find(({ seat }) => seat === event.seat);
    if (!hero || !acrobats[hero.seat]!.hasShrugged) continue;
    [hero.isTough, acrobats[hero.seat]!.hasShrugged] = [true, false];
    events.push({ type: 'hero-mended', seat: hero.seat, at: event.at });
  }
  for (const hero of heroes) if (acrobats[hero.seat]!.hasShrugged) hero.isTough = false;
}

export function isRushing({ acrobats, clock }: Nights, seat: Seat): boolean {
  return clock < (acrobats?.[seat]!.rushEndsAt ?? 0);
}

/** What becomes of the pace that the ground gives an actor. */
export function paceOfStunts(game: Nights, actor: Hero | Ghost, pace: number): number {
  const { stunts } = game.tuning;
  if (!stunts || 'state' in actor) return pace;
  if (isLeaping(actor)) return percentOf(pace, stunts.leapPercent);
  return isRushing(game, actor.seat) ? percentOf(pace, stunts.rushPercent) : pace;
}

/** In tiles of walking: how long a move of so many points takes that hero. */
export function timeOfMove(game: Nights, hero: Hero, way: number, points: number): number {
  const { stunts } = game.tuning;
  if (!stunts) return points;
  if (WAYS[way]!.isLeap) return (100 * points) / stunts.leapPercent;
  return climbs(game, hero) ? Math.min(points, stunts.climbEffort) : points;
}

/** Whether a wisp of that seat's line is out of reach of the street below. */
export function isOverhead(
  { acrobats, board: { maze } }: Nights,
  seat: Seat,
  wisp: Point,
): boolean {
  const overflown = acrobats?.[seat]!.overflown ?? [];
  return overflown.some((tile) => boxesOverlap(maze, wisp, centreOf(maze, tile)));
}

/** After everyone has moved. */
export function advanceStunts(game: Nights): void {
  const { acrobats, tuning } = game;
  if (!acrobats || !tuning.stunts) return;
  for (const event of game.events) {
    if (event.type === 'sweet-eaten') acrobats[event.seat]!.hasEaten = true;
  }
  for (const hero of game.heroes) {
    if (hero.caughtAt === null) follow(game, tuning.stunts, hero, acrobats[hero.seat]!);
  }
}

function climbs({ players }: Nights, { seat }: Hero): boolean {
  return BUILDS[players[seat]!.build].abilities.climb > 0;
}

function follow(game: Nights, stunts: StuntTuning, hero: Hero, acrobat: Acrobat): void {
  const { maze } = game.board;
  const [behind, ahead] = [tileBehind(maze, hero), tileEntered(maze, hero)];
  const here = tileAt(maze, hero);
  const isClimbing = hero.effort > 1 && climbs(game, hero);
  const isOnLadder = kindAt(maze, behind).isLadder || kindAt(maze, ahead).isLadder;
  const { stunt } = acrobat;
  // Whoever turns round half way up a wall has its top behind them too, and has climbed nothing.
  const hasTurnedBack = isClimbing && stunt?.from === ahead;
  if (!hasTurnedBack) {
    if (stunt?.to === behind) land(game, stunts, hero, acrobat);
    const isStunt = isLeaping(hero) || (isClimbing && !isOnLadder);
    acrobat.stunt = isStunt ? { from: behind, to: ahead } : null;
  }
  if (isClimbing) hero.effort = Math.min(hero.effort, stunts.climbEffort);

  const others = acrobat.overflown.filter((tile) => tile !== here);
  const isOver = isAloft(hero) && here !== behind && here !== ahead;
  acrobat.overflown = isOver ? [...others, here].slice(-MOST_OVERFLOWN) : others;
}

function land(game: Nights, stunts: StuntTuning, hero: Hero, acrobat: Acrobat): void {
  const { clock } = game;
  const { chainPoints } = stunts;
  const wasLeap = !climbs(game, hero);
  if (wasLeap) acrobat.rushEndsAt = clock + stunts.rushTicks;
  if (clock >= acrobat.chainEndsAt) acrobat.chain = 0;
  let points = 0;
  if (acrobat.hasEaten) {
    points = chainPoints[Math.min(acrobat.chain++, chainPoints.length - 1)]!;
    Object.assign(acrobat, { hasEaten: false, chainEndsAt: clock + stunts.chainTicks });
    award(game, hero, points);
  }
  game.events.push({
    type: wasLeap ? 'hero-landed' : 'hero-climbed',
    seat: hero.seat,
    tile: acrobat.stunt!.to,
    chain: acrobat.chain,
    points,
  });
}
