/** A stand-in who plays as people do: sees late and only nearby, never forecasts, lapses, misses turns. */
import type { Tile } from '../../maze/maze';
import { leadsTo, WAYS } from '../../maze/moves';
import { createRandom, randomBelow } from '../../maze/random';
import type { Command, Seat } from '../../rules/command';
import { stepsIntoMove, tileAhead, tileBehind } from '../../rules/movement';
import { LATE_TURN_STEPS } from '../../rules/tuning';
import type { Ticks } from '../../rules/units';
import type { Hero, World } from '../../rules/world';
import { luresFor } from '../senses';
import { commandToTake, turnsRound } from '../steering';
import { desiresOf, type Desires } from './desires';
import { glimpse, NOTHING_SEEN, type Glimpse } from './glimpses';
import { LAPSE_TICKS, type Skill } from './skills';
import { chooseWay, fearOf } from './wayfinder';

/** It thinks once for each tile, and this often besides. */
const SECOND_THOUGHT_TICKS = 6;
/** A threat this many tiles off makes a pumpkin look good. */
const HUNTED_WITHIN = 4;
/** As it saw it, which was a couple of tiles ago. */
const CORNERED_WITHIN = 4;

interface Decision {
  from: Tile;
  way: number | undefined;
  at: Ticks;
  /** Until this tick, its hands do not do what it has decided. */
  fumblesUntil: Ticks;
}

/** What a pilot notices and wants in one kind of game. How it sees and steers is the same in all. */
interface Mind<G> {
  glimpse(game: G, hero: Hero, skill: Skill): Glimpse;
  desiresOf(game: G, hero: Hero, skill: Skill, seen: Glimpse, isHunted: boolean): Desires;
}

export function createHuman(skill: Skill, seed: number, seat: Seat): (game: World) => Command {
  return createHumanWith({ glimpse, desiresOf }, skill, seed, seat);
}

export function createHumanWith<G extends World>(
  mind: Mind<G>,
  skill: Skill,
  seed: number,
  seat: Seat,
): (game: G) => Command {
  const random = createRandom(~seed - seat);
  let glimpses: Glimpse[] = [];
  let decision: Decision | null = null;
  let lapsesUntil: Ticks = 0;
  /** On a slow screen it steers from ahead of what is shown: what it has just passed is still there. */
  let passed: { tile: Tile; at: Ticks }[] = [];

  return (game) => {
    const { tick, phase, board } = game;
    const hero = game.heroes.find((it) => it.seat === seat);
    if (!hero || hero.caughtAt !== null || phase === 'ready' || phase === 'cleared') {
      [glimpses, decision] = [[], null];
      return {};
    }
    if (randomBelow(random, skill.lapsesEvery) === 0) lapsesUntil = tick + LAPSE_TICKS;
    glimpses.push(tick < lapsesUntil ? NOTHING_SEEN : mind.glimpse(game, hero, skill));
    const seen = glimpses.length > skill.lagTicks ? glimpses.shift()! : NOTHING_SEEN;
    const isJustPast = stepsIntoMove(hero) <= LATE_TURN_STEPS;
    if (skill.delayTicks) {
      const since = tick - skill.delayTicks;
      passed = passed.filter(({ at }) => at >= since);
      if (isJustPast) passed.push({ tile: tileBehind(board.maze, hero), at: tick });
    }
    if (hero.effort > 0 && isJustPast) return {};

    const from = tileAhead(board.maze, hero);
    if (
      decision?.from !== from ||
      tick - decision.at >= SECOND_THOUGHT_TICKS ||
      hero.effort === 0
    ) {
      const fear = fearOf(game, seen);
      const isHunted = (fear.get(from) ?? Infinity) <= HUNTED_WITHIN;
      const desires = mind.desiresOf(game, hero, skill, seen, isHunted);
      const way = chooseWay(
        game,
        hero,
        passed.length > 0 ? butFor(passed, desires) : desires,
        fear,
      );
      const isTurn = way !== undefined && WAYS[way]!.dir !== hero.dir && !turnsRound(hero, way);
      const fumblesUntil: Ticks =
        decision?.from === from
          ? decision.fumblesUntil
          : isTurn && randomBelow(random, 100) < skill.missesTurnsPercent
            ? tick + skill.lagTicks
            : 0;
      decision = { from, way, at: tick, fumblesUntil };
      const action = isCornered(game, from, way, fear) ? luresFor(game, hero).escape : undefined;
      if (action) return { ...(tick >= fumblesUntil && commandToTake(hero, way)), action };
    }
    return tick < decision.fumblesUntil ? {} : commandToTake(hero, decision.way);
  };
}

/** The best way that it can see leads straight at a threat. */
function isCornered(
  { board: { lanes } }: World,
  from: Tile,
  way: number | undefined,
  fear: Map<Tile, number>,
): boolean {
  const [here, next] = [
    fear.get(from),
    way === undefined ? 0 : fear.get(leadsTo(lanes, from, way)),
  ];
  return here !== undefined && next !== undefined && next < here && here <= CORNERED_WITHIN;
}

function butFor(had: readonly { tile: Tile }[], desires: Desires): Desires {
  return {
    ...desires,
    appealOf: (tile) => (had.some((it) => it.tile === tile) ? undefined : desires.appealOf(tile)),
  };
}
