/** A pilot's one thought: the best thing to go for, by a way that keeps clear of what it has seen. */
import FlatQueue from 'flatqueue';
import { DIRECTIONS, opposite } from '../../maze/direction';
import type { Tile } from '../../maze/maze';
import { costOf, isOpen, leadsTo, wayBack } from '../../maze/moves';
import { canHeroGoBack, lanesOfHero } from '../../rules/hero';
import { isLeaping, stepsIntoMove, stepsToGo, tileAhead, tileBehind } from '../../rules/movement';
import { STEPS_PER_TILE } from '../../rules/units';
import type { Hero, World } from '../../rules/world';
import type { Desires } from './desires';
import type { Glimpse } from './glimpses';

/**
 * In tiles. It does not know where a ghost will turn, so it fears all the ground within `reach`
 * ahead of one, and it thinks no farther than `horizon` along its own way.
 */
const FEAR = { reach: 5, margin: 6, toll: 5, horizon: 6 };
/** Turning round, and turning at all, have to be better by this much, or it would dither. */
const RELUCTANCE = { toReverse: 0.2, toTurn: 0.05 };

interface Step {
  tile: Tile;
  /** The way to press for in order to get here. */
  opening: number | undefined;
  cameBy: number | undefined;
  distance: number;
  cost: number;
}

/** By tile, how near a threat is that is heading that way. */
export function fearOf(
  { board: { cryptLanes: lanes }, barred }: World,
  { threats }: Glimpse,
): Map<Tile, number> {
  const nearness = new Map<Tile, number>();
  for (const { behind, ahead, dir } of threats) {
    nearness.set(behind, 0);
    const front = [{ tile: ahead, back: opposite(dir), distance: 0 }];
    for (const { tile, back, distance } of front) {
      if (distance > 0 && nearness.get(tile)! <= distance) continue;
      nearness.set(tile, distance);
      for (const way of distance < FEAR.reach ? DIRECTIONS : []) {
        if (way === back || !isOpen(lanes, tile, way)) continue;
        const to = leadsTo(lanes, tile, way);
        if (!barred || (barred[to]! & (1 << way)) === 0)
          front.push({ tile: to, back: opposite(way), distance: distance + 1 });
      }
    }
  }
  return nearness;
}

/** The way to take from the centre ahead, which may be to turn round. `undefined` to stop. */
export function chooseWay(
  world: World,
  hero: Hero,
  desires: Desires,
  fear: Map<Tile, number>,
): number | undefined {
  const { maze } = world.board;
  const lanes = lanesOfHero(world, hero);
  const waiting = new FlatQueue<Step>();
  const done = new Set<Tile>();
  const tollOf = (tile: Tile, distance: number): number => {
    const nearness = fear.get(tile);
    const isFeared =
      nearness !== undefined && distance <= FEAR.horizon && nearness <= distance + FEAR.margin;
    return (
      desires.tollOf(tile, distance) + (isFeared ? FEAR.toll * (FEAR.reach + 1 - nearness) : 0)
    );
  };
  const offer = (step: Step): void => {
    step.cost += tollOf(step.tile, step.distance);
    waiting.push(step, step.cost);
  };

  const isMoving = hero.effort > 0;
  const toGo = stepsToGo(hero) / STEPS_PER_TILE;
  const ahead = tileAhead(maze, hero);
  offer({
    tile: ahead,
    opening: undefined,
    cameBy: isMoving ? hero.dir : undefined,
    distance: toGo,
    cost: toGo,
  });
  if (isMoving && !isLeaping(hero) && canHeroGoBack(world, hero)) {
    const [back, distance] = [opposite(hero.dir), stepsIntoMove(hero) / STEPS_PER_TILE];
    offer({
      tile: tileBehind(maze, hero),
      opening: back,
      cameBy: back,
      distance,
      cost: distance + RELUCTANCE.toReverse,
    });
  }

  let best: { opening: number | undefined; worth: number } | undefined;
  for (const { tiles, appeal } of desires.laps ?? []) {
    const cost = [ahead, ...tiles].reduce((sum, tile, i) => sum + tollOf(tile, toGo + i), 0);
    const worth = toGo + tiles.length + cost - appeal;
    const opening = DIRECTIONS.find(
      (dir) => isOpen(lanes, ahead, dir) && leadsTo(lanes, ahead, dir) === tiles[0],
    );
    if (!best || worth < best.worth) best = { opening, worth };
  }
  let anyWay: number | undefined;
  for (let step = waiting.pop(); step; step = waiting.pop()) {
    const { tile, opening, cameBy, distance, cost } = step;
    if (best && cost - desires.mostAppeal >= best.worth) break;
    if (done.has(tile)) continue;
    done.add(tile);
    anyWay ??= opening;
    // What is on the tile ahead is as good as had, so it looks for the next thing.
    const appeal = opening === undefined ? undefined : desires.appealOf(tile);
    if (appeal !== undefined && (!best || cost - appeal < best.worth))
      best = { opening, worth: cost - appeal };
    for (let way = 0; way < lanes.wayCount; way++) {
      const points = costOf(lanes, tile, way);
      if (points === 0 || (cameBy !== undefined && way === wayBack(cameBy))) continue;
      const reluctance = way === cameBy ? 0 : RELUCTANCE.toTurn;
      const time = desires.timeOf(way, points);
      offer({
        tile: leadsTo(lanes, tile, way),
        opening: opening ?? way,
        cameBy: way,
        distance: distance + time,
        cost: cost + time + reluctance,
      });
    }
  }
  const way = best?.opening ?? anyWay;
  // It does not turn round just short of something that it wants, unless it is afraid to go on.
  const isShort =
    isMoving &&
    way === opposite(hero.dir) &&
    desires.appealOf(ahead) !== undefined &&
    !fear.has(ahead);
  return isShort ? undefined : way;
}
