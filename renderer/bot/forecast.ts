/**
 * What the ghosts would do if the hero went this way or that, worked out a move at a time from where
 * they are and how they are known to steer. It cannot foresee a change of wave or a random turn.
 */
import { DX, DY, opposite, type Direction } from '../maze/direction';
import { wayFrom } from '../maze/direction-table';
import { gridDistance, type Point, type Tile } from '../maze/maze';
import { costOf, leadsTo, WAYS, type Way } from '../maze/moves';
import { otherEnd } from '../maze/passages';
import { frightTicksLeft } from '../rules/fright';
import { greedyWay, waysOn } from '../rules/greedy';
import { centreOf, putOn, stepsToGo, tileAhead, tileBehind, tileEntered } from '../rules/movement';
import { targetOf } from '../rules/targets';
import { BOX_SIZE } from '../rules/tuning';
import {
  percentOf,
  seconds,
  STEPS_PER_TILE,
  STRIDE,
  type Speed,
  type Tenths,
} from '../rules/units';
import type { Actor, Ghost, Hero, World } from '../rules/world';
import { sightsOf } from './senses';

/** Only the nearest are followed, so that a crowd costs no more than a few. */
const MOST_FOLLOWED = 8;
const TOO_CLOSE: Tenths = BOX_SIZE + 2.5;
/** In movement points: often enough that two who meet head-on cannot slip through each other. */
const LOOKS_EVERY = 0.5;
/** In steps for each movement point: a hero and a rather faster ghost, head-on. */
const FASTEST_CLOSING = 2.2 * STEPS_PER_TILE;
const FRIGHT_TOO_SHORT = seconds(0.7);

/** A straight move that ends at `x, y`, short of any passage. Times count from now, in the hero's movement points. */
interface Motion extends Point {
  dir: Direction;
  endsAt: number;
  /** Steps in each unit of time. */
  speed: number;
}

/** One move of one ghost. */
interface GhostMove extends Motion {
  /** Its place in the world's `ghosts`, which may be only those in sight. */
  index: number;
  to: Tile;
}

/** The hero on a centre at some time to come, and what the ghosts are doing just then. */
export interface Moment {
  tile: Tile;
  time: number;
  ghosts: readonly GhostMove[];
}

export function isPrey(world: World, ghost: Ghost): boolean {
  return ghost.frightened && frightTicksLeft(world) > FRIGHT_TOO_SHORT;
}

export function pointsToGo(actor: Actor): number {
  return (stepsToGo(actor) * actor.effort) / STEPS_PER_TILE;
}

export class Forecast {
  /** Its tile is the centre that the hero last left. */
  readonly now: Moment;
  /** A copy whose actors are moved about, in order to ask the rules where a ghost would aim. */
  private readonly imagined: World;
  private readonly frightEndsAt: number;
  private readonly ghostSpeed: Speed;

  constructor(world: World, hero: Hero) {
    const { board, tuning } = world;
    this.frightEndsAt = (frightTicksLeft(world) * tuning.heroSpeed) / (STRIDE * STEPS_PER_TILE);
    this.ghostSpeed = percentOf(tuning.ghostSpeed, 100 + sightsOf(world).hurry);
    this.imagined = {
      ...world,
      heroes: [{ ...hero }],
      ghosts: world.ghosts.map((ghost) => ({ ...ghost, state: 'roaming', frightened: false })),
    };
    const apart = (ghost: Point): number => gridDistance(ghost, hero);
    const ghosts = world.ghosts
      .filter((ghost) => ghost.state !== 'eyes' && !isPrey(world, ghost))
      .sort((a, b) => apart(a) - apart(b))
      .slice(0, MOST_FOLLOWED)
      .map((ghost): GhostMove => {
        const { dir, effort, frightened } = ghost;
        const index = world.ghosts.indexOf(ghost);
        const to = tileAhead(board.maze, ghost);
        const { x, y } = centreOf(board.maze, tileEntered(board.maze, ghost));
        const speed =
          effort && this.speedOf(tileBehind(board.maze, ghost), to, frightened) / effort;
        return { x, y, index, to, dir, endsAt: speed ? stepsToGo(ghost) / speed : Infinity, speed };
      });
    this.now = { tile: tileBehind(board.maze, hero), time: 0, ghosts };
  }

  /**
   * The moment of reaching a tile after so many points of a move that costs `effort` a tile, or
   * `null` if a ghost would get in the way.
   */
  after(start: Moment, tile: Tile, way: Way, points: number, effort: number): Moment | null {
    const { maze, lanes } = this.imagined.board;
    const { x, y } = centreOf(maze, points > 0 ? otherEnd(maze, tile) : tile);
    const time = start.time + points;
    const hero = { x, y, dir: way.dir, endsAt: time, speed: STEPS_PER_TILE / effort };
    const looks = Math.max(1, Math.ceil(points / LOOKS_EVERY));
    const ghosts: GhostMove[] = [];
    for (let ghost of start.ghosts) {
      // A passage may bring a ghost from anywhere.
      const isNear =
        lanes.passageEnds.length > 0 ||
        this.areWithin(TOO_CLOSE + points * FASTEST_CLOSING, ghost, hero, start.time);
      for (let looksLeft = isNear ? looks - 1 : 0; looksLeft >= 0; looksLeft--) {
        const when = time - looksLeft * LOOKS_EVERY;
        while (ghost.endsAt <= when) ghost = this.moveAfter(ghost, hero);
        const isAloft = way.isLeap && looksLeft > 1 && looksLeft < looks - 1;
        if (isNear && !isAloft && this.areWithin(TOO_CLOSE, ghost, hero, when)) return null;
      }
      ghosts.push(ghost);
    }
    return { tile, time, ghosts };
  }

  private areWithin(reach: Tenths, a: Motion, b: Motion, when: number): boolean {
    const { width, height } = this.imagined.board.maze;
    return (
      shorterWayRound(xAt(a, when) - xAt(b, when), width) < reach &&
      shorterWayRound(yAt(a, when) - yAt(b, when), height) < reach
    );
  }

  private moveAfter(last: GhostMove, hero: Motion): GhostMove {
    const { index, to: from } = last;
    const { maze, cryptLanes } = this.imagined.board;
    const dir = this.turnAfter(last, hero);
    const to = leadsTo(cryptLanes, from, dir);
    const { x, y } = centreOf(maze, otherEnd(maze, to));
    const isFrightened = last.endsAt < this.frightEndsAt;
    const speed = this.speedOf(from, to, isFrightened) / costOf(cryptLanes, from, dir);
    return { x, y, index, to, dir, endsAt: last.endsAt + STEPS_PER_TILE / speed, speed };
  }

  private turnAfter(last: GhostMove, heroMotion: Motion): Direction {
    const { board, ghosts, heroes } = this.imagined;
    const ghost = imagine(ghosts[last.index]!, last, last.endsAt);
    putOn(ghost, board.maze, last.to);
    const wayOut = wayFrom(board.wayOut, last.to);
    if (wayOut !== null) return WAYS[wayOut]!.dir;
    const ways = waysOn(board.lanes, last.to, opposite(last.dir));
    if (ways.length === 1) return ways[0]!;
    const hero = imagine(heroes[0]!, heroMotion, last.endsAt);
    // One that a player steers has no target, and is taken to come straight for the hero.
    return greedyWay(ghost, targetOf(this.imagined, ghost) ?? hero, ways);
  }

  /** On level ground. */
  private speedOf(from: Tile, to: Tile, isFrightened: boolean): number {
    const { board, tuning } = this.imagined;
    const slowness = isFrightened ? 2 : 1 + (board.tunnels[from]! + board.tunnels[to]!) / 2;
    return (STEPS_PER_TILE * this.ghostSpeed) / (tuning.heroSpeed * slowness);
  }
}

function xAt({ x, dir, endsAt, speed }: Motion, when: number): Tenths {
  return speed === 0 ? x : x - DX[dir] * (endsAt - when) * speed;
}

function yAt({ y, dir, endsAt, speed }: Motion, when: number): Tenths {
  return speed === 0 ? y : y - DY[dir] * (endsAt - when) * speed;
}

function imagine<Copy extends Actor>(actor: Copy, motion: Motion, when: number): Copy {
  actor.x = xAt(motion, when);
  actor.y = yAt(motion, when);
  actor.dir = motion.dir;
  return actor;
}

/** The two ends of a tunnel are next to each other. */
function shorterWayRound(offset: Tenths, tilesAcross: number): Tenths {
  return Math.min(Math.abs(offset), tilesAcross * STEPS_PER_TILE - Math.abs(offset));
}
