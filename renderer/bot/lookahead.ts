/**
 * The thinking behind one choice of way: find the nearest thing wanted that, by the forecast of the
 * ghosts, the hero can both reach and get away from.
 */
import FlatQueue from 'flatqueue';
import { opposite } from '../maze/direction';
import type { Tile } from '../maze/maze';
import { costOf, exitsOf, leadsTo, wayBack, WAYS, type Lanes } from '../maze/moves';
import { otherEnd } from '../maze/passages';
import { canHeroGoBack, lanesOfHero } from '../rules/hero';
import { isLeaping, tileAhead } from '../rules/movement';
import { hasPumpkin, type Hero, type World } from '../rules/world';
import type { Flood } from './flood';
import { Forecast, isPrey, pointsToGo, type Moment } from './forecast';
import type { Stalker } from './senses';
import { turnsRound } from './steering';

/** Distances and times are in the hero's movement points. */
const SIGHT = 24;
/** Running on for this long without being caught counts as getting away. */
const GETAWAY = 18;
/** A frightened ghost is worth a detour of this length. */
const PREY_APPEAL = 5;
/** Turning round has to be better by this much, or the bot would dither. */
const REVERSAL_COST = 1;
/** Ground that is shunned may be crossed for this long by one who is on it already. */
const TIME_TO_GET_OFF = 4;
const STALKER_MARGIN = 1.5;
/** How many moves one search may try. Open ground offers more ways than could ever be tried. */
const PATIENCE = { seeking: 800, fleeing: 200 };

export interface Aims {
  /** Worth going to, if it is in sight. */
  wants(tile: Tile): boolean;
  /** The way to take when nothing in sight is wanted. */
  wayOnward(from: Tile): number | undefined;
  /** Never to be stepped onto from anywhere else. */
  shuns?(tile: Tile): boolean;
  stalker?: Stalker;
}

/** Where a line of play has got to. */
interface Line {
  /** What to do at the centre ahead in order to follow it: a way, or to stop there. */
  opening: number | undefined;
  lastWay: number;
  /** Added to its time when lines are compared. */
  handicap: number;
  moment: Moment;
}

export class Lookahead {
  private readonly world: World;
  private readonly hero: Hero;
  private readonly aims: Aims;
  private readonly stalked: Flood;
  private readonly lanes: Lanes;
  private readonly forecast: Forecast;
  private movesTried = 0;

  constructor(world: World, hero: Hero, aims: Aims, stalked: Flood) {
    this.world = world;
    this.hero = hero;
    this.aims = aims;
    this.stalked = stalked;
    this.lanes = lanesOfHero(world, hero);
    this.forecast = new Forecast(world, hero);
    if (!aims.stalker) return;
    const { actor, lanes, range } = aims.stalker;
    stalked.spread(lanes, tileAhead(world.board.maze, actor), pointsToGo(actor), range);
  }

  bestWay(from: Tile): number | undefined {
    const openings = this.openings(from);
    if (openings.length === 0) return this.lastResort(from);
    return (this.seek(from, openings) ?? this.roam(from, openings)).opening;
  }

  /** Each way on from the centre ahead, and turning round short of it. */
  private openings(from: Tile): Line[] {
    const { hero, forecast } = this;
    const lines: Line[] = [];
    const ahead = this.step(forecast.now, from, hero.dir, pointsToGo(hero), hero.effort || 1);
    for (const way of exitsOf(this.lanes, from)) {
      const moment = ahead && this.take(ahead, way);
      if (!moment) continue;
      const isBack = turnsRound(hero, way);
      const handicap = isBack ? REVERSAL_COST : 0;
      lines.push({ opening: isBack ? undefined : way, lastWay: way, handicap, moment });
    }
    if (hero.effort === 0 || isLeaping(hero) || !canHeroGoBack(this.world, hero)) return lines;
    if (this.aims.wants(from) && lines.some((line) => this.getsAway(line))) return lines;

    const back = opposite(hero.dir);
    const points = hero.effort - pointsToGo(hero);
    const behind = otherEnd(this.world.board.maze, forecast.now.tile);
    if (this.aims.shuns?.(behind) && lines.length > 0) return lines;
    const moment = this.step(forecast.now, behind, back, points, hero.effort);
    if (moment) lines.push({ opening: back, lastWay: back, handicap: REVERSAL_COST, moment });
    return lines;
  }

  /** The line to the best thing in sight that it is safe to go for. */
  private seek(from: Tile, openings: Line[]): Line | null {
    const { world, aims, lanes } = this;
    const prey = world.ghosts
      .filter((ghost) => isPrey(world, ghost))
      .map((ghost) => tileAhead(world.board.maze, ghost));
    const mostAppeal = prey.length > 0 ? PREY_APPEAL : 0;
    const seen = new Set([from]);
    const waiting = new FlatQueue<Line>();
    for (const line of openings) waiting.push(line, lengthOf(line));

    let best: Line | null = null;
    let toBeat = SIGHT;
    for (let line = waiting.pop(); line; line = waiting.pop()) {
      if (lengthOf(line) - mostAppeal >= toBeat || this.movesTried > PATIENCE.seeking) break;
      const { tile } = line.moment;
      if (seen.has(tile)) continue;
      seen.add(tile);
      const appeal = prey.includes(tile) ? PREY_APPEAL : aims.wants(tile) ? 0 : -Infinity;
      if (lengthOf(line) - appeal < toBeat && this.getsAway(line)) {
        [best, toBeat] = [line, lengthOf(line) - appeal];
      }
      for (let way = 0; way < lanes.wayCount; way++) {
        const moment = seen.has(leadsTo(lanes, tile, way)) ? null : this.take(line.moment, way);
        if (!moment) continue;
        const next = { opening: line.opening, lastWay: way, handicap: line.handicap, moment };
        waiting.push(next, lengthOf(next));
      }
    }
    return best;
  }

  /** With nothing to go for: onward if that is safe, or else whichever way stays free for longest. */
  private roam(from: Tile, openings: Line[]): Line {
    const onward = this.aims.wayOnward(from);
    const rated = openings.map((line) => ({
      line,
      freeFor: this.freeFor(line),
      rank: line.lastWay === onward ? -1 : line.handicap,
    }));
    return rated.sort((a, b) => b.freeFor - a.freeFor || a.rank - b.rank)[0]!.line;
  }

  /** The forecast errs on the safe side, so running on may yet come off. Running into fire will not. */
  private lastResort(from: Tile): number | undefined {
    const { hero, lanes, aims } = this;
    const isWorse = (way: number): boolean =>
      aims.shuns !== undefined && aims.shuns(leadsTo(lanes, from, way)) && !aims.shuns(from);
    return exitsOf(lanes, from).find((way) => !turnsRound(hero, way) && !isWorse(way));
  }

  private getsAway(line: Line): boolean {
    return this.freeFor(line) === GETAWAY;
  }

  /** How long the hero could run on from the end of a line, up to `GETAWAY`. */
  private freeFor({ moment: start, lastWay }: Line): number {
    const { world, lanes } = this;
    const givesUpAt = this.movesTried + PATIENCE.fleeing;
    const runOn = (moment: Moment, cameBy: number): number => {
      let longest = moment.time - start.time;
      const turnsTables = hasPumpkin(world, moment.tile);
      if (longest >= GETAWAY || turnsTables) return GETAWAY;

      const back = wayBack(cameBy);
      let isDeadEnd = true;
      for (let way = 0; way < lanes.wayCount; way++) {
        if (way === back || costOf(lanes, moment.tile, way) === 0) continue;
        isDeadEnd = false;
        const next = this.movesTried < givesUpAt && this.take(moment, way);
        if (next) longest = Math.max(longest, runOn(next, way));
        if (longest === GETAWAY) return longest;
      }
      const turned = (isDeadEnd || moment === start) && this.take(moment, back);
      return turned ? Math.max(longest, runOn(turned, back)) : longest;
    };
    return runOn(start, lastWay);
  }

  private take(moment: Moment, way: number): Moment | null {
    const cost = costOf(this.lanes, moment.tile, way);
    if (cost === 0) return null;
    const to = leadsTo(this.lanes, moment.tile, way);
    return this.step(moment, to, way, cost, WAYS[way]!.isLeap ? 1 : cost);
  }

  private step(
    moment: Moment,
    to: Tile,
    way: number,
    points: number,
    effort: number,
  ): Moment | null {
    const { stalker, shuns } = this.aims;
    this.movesTried++;
    if (shuns?.(to) && (!shuns(moment.tile) || moment.time > TIME_TO_GET_OFF)) return null;
    if (stalker) {
      const pace = this.world.tuning.heroSpeed / stalker.speed;
      if (this.stalked.distanceTo(to) * pace < moment.time + points + STALKER_MARGIN) return null;
    }
    return this.forecast.after(moment, to, WAYS[way]!, points, effort);
  }
}

function lengthOf({ moment, handicap }: Line): number {
  return moment.time + handicap;
}
