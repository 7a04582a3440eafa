/** Stand-ins for tag. As the hero they are those of the other modes; as a ghost they play like this. */
import { createBot } from '../../bot/bot';
import { createHuman } from '../../bot/human/human';
import { LAPSE_TICKS, type Skill } from '../../bot/human/skills';
import type { Pilot } from '../../bot/pilots';
import { commandToTake } from '../../bot/steering';
import type { Board } from '../../maze/board';
import { opposite, type Direction } from '../../maze/direction';
import type { Tile } from '../../maze/maze';
import { leadsTo } from '../../maze/moves';
import { createRandom, randomBelow } from '../../maze/random';
import { DASH, isCharged } from '../../mechanics/tag/dash';
import { chasersOf, type Chaser } from '../../mechanics/tag/state';
import { TAG } from '../../mechanics/tag/tag';
import type { Seat } from '../../rules/command';
import { waysOn } from '../../rules/greedy';
import { canHeroGoBack } from '../../rules/hero';
import { stepsIntoMove, tileAhead } from '../../rules/movement';
import { squaredDistance } from '../../rules/targets';
import { LATE_TURN_STEPS } from '../../rules/tuning';
import { seconds } from '../../rules/units';
import type { World } from '../../rules/world';
import { distancesTo } from './distances';
import { candleFor, lineToCut, WEIGHS_UP, type Choice } from './errands';

/** In tiles ahead of where it saw the hero: the nearest ghost gives chase, and the others cut off. */
const LEAD = { chasing: 2, cuttingOff: 5 };
/** In tiles. Turning round, and turning at all, have to be better by this much, or it would dither. It keeps off a ring that it cannot cut. */
const RELUCTANCE = { toReverse: 1.5, toTurn: 0.25, toBeRinged: 4 };
const DASHES_WITHIN = 4;
/** A hero beyond its sight is only glanced at, this often. */
const GLANCE_TICKS = seconds(1);

const FAULTLESS: Skill = {
  lagTicks: 0,
  sight: Infinity,
  missesTurnsPercent: 0,
  lapsesEvery: 2 ** 30,
  savesAt: 0,
  savesRingsAt: 0,
  ringsUpTo: 0,
};

interface Sighting {
  tile: Tile;
  /** `null` for a hero who stands still. */
  dir: Direction | null;
  isNearest: boolean;
  /** Where its line lies, while it is seen to be going round a block. */
  ringing: readonly Tile[];
}

export function createTagBot(seat: Seat): Pilot {
  return inBothRoles(createBot(seat), createHunter(FAULTLESS, 0, seat, WEIGHS_UP), seat);
}

export function createTagHuman(skill: Skill, seed: number, seat: Seat, choose = WEIGHS_UP): Pilot {
  return inBothRoles(createHuman(skill, seed, seat), createHunter(skill, seed, seat, choose), seat);
}

/** Both are asked on every tick, so that each forgets what it saw before the last tag. */
function inBothRoles(hero: Pilot, ghost: Pilot, seat: Seat): Pilot {
  return (game) => {
    const [asHero, asGhost] = [hero(game), ghost(game)];
    return game.heroes[0]!.seat === seat ? asHero : asGhost;
  };
}

/** It has the faults of its skill: it sees the hero late, lapses, and misses turns. */
function createHunter(skill: Skill, seed: number, seat: Seat, choose: Choice): Pilot {
  const random = createRandom(seed * 4 + seat);
  let sightings: (Sighting | null)[] = [];
  let seen: Sighting | null = null;
  let lapsesUntil = 0;
  let fumble = { from: -1, until: 0 };

  return (game) => {
    const { tick, board } = game;
    const ghost = chasersOf(game).find((it) => it.seat === seat);
    if (!ghost) {
      [sightings, seen] = [[], null];
      return {};
    }
    if (randomBelow(random, skill.lapsesEvery) === 0) lapsesUntil = tick + LAPSE_TICKS;
    sightings.push(tick < lapsesUntil ? null : lookForHero(game, ghost, skill));
    if (sightings.length > skill.lagTicks) seen = sightings.shift() ?? seen;
    if (!seen || ghost.state !== 'roaming') return {};
    if (ghost.effort > 0 && stepsIntoMove(ghost) <= LATE_TURN_STEPS) return {};

    const from = tileAhead(board.maze, ghost);
    const candle = ghost.frightened ? undefined : candleFor(game, ghost, seen.tile, choose);
    // Or it would turn round just short of it.
    if (candle === from && ghost.effort > 0) return { dir: ghost.dir };
    const canDash = isCharged(TAG.of(game), seat);
    const goal = candle ?? aimAt(board, ghost, from, seen);
    const way = chooseWay(game, ghost, from, goal, canDash ? [] : seen.ringing);
    if (fumble.from !== from) {
      const isTurn = way !== ghost.dir && way !== opposite(ghost.dir);
      const misses = isTurn && randomBelow(random, 100) < skill.missesTurnsPercent;
      fumble = { from, until: misses ? tick + skill.lagTicks : 0 };
    }
    if (tick < fumble.until) return {};
    const command = commandToTake(ghost, way);
    const isClose =
      candle === undefined &&
      (distancesTo(board, seen.tile)[from]! <= DASHES_WITHIN ||
        (!ghost.frightened && seen.ringing.includes(from)));
    const isWorthIt = ghost.frightened || game.clock >= game.heroes[0]!.safeUntil;
    return isClose && isWorthIt && canDash ? { ...command, action: DASH } : command;
  };
}

function lookForHero(game: World, ghost: Chaser, { sight }: Skill): Sighting | null {
  const hero = game.heroes[0]!;
  const distance = squaredDistance(ghost, hero);
  if (distance > sight ** 2 && game.tick % GLANCE_TICKS !== 0) return null;
  return {
    tile: tileAhead(game.board.maze, hero),
    dir: hero.effort > 0 ? hero.dir : null,
    isNearest: game.ghosts.every((other) => squaredDistance(other, hero) >= distance),
    ringing: lineToCut(game, ghost),
  };
}

/** Where the hero is heading, or for a ghost that is frightened where the hero is. */
function aimAt(board: Board, ghost: Chaser, from: Tile, seen: Sighting): Tile {
  const lead = ghost.frightened ? 0 : seen.isNearest ? LEAD.chasing : LEAD.cuttingOff;
  const ahead = aheadOf(board, seen, lead);
  // Once it is in the hero's way, it goes to meet the hero.
  const isInTheWay = distancesTo(board, ahead)[from]! <= 1 && !seen.isNearest;
  return isInTheWay ? seen.tile : ahead;
}

/** Towards that tile, or when frightened away from it. */
function chooseWay(
  game: World,
  ghost: Chaser,
  from: Tile,
  goal: Tile,
  shunned: readonly Tile[],
): Direction | undefined {
  const { board } = game;
  const distances = distancesTo(board, goal);
  const back = ghost.effort > 0 ? opposite(ghost.dir) : null;
  const costOf = (dir: Direction): number =>
    (ghost.frightened ? -1 : 1) * distances[leadsTo(board.lanes, from, dir)]! +
    (shunned.includes(leadsTo(board.lanes, from, dir)) ? RELUCTANCE.toBeRinged : 0) +
    (dir === back ? RELUCTANCE.toReverse : dir === ghost.dir ? 0 : RELUCTANCE.toTurn);
  return waysOn(board.lanes, from, null)
    .filter((dir) => dir !== back || canHeroGoBack(game, ghost))
    .toSorted((a, b) => costOf(a) - costOf(b))[0];
}

/** It knows nothing of where the hero will turn, and supposes straight on. */
function aheadOf({ lanes }: Board, { tile, dir }: Sighting, lead: number): Tile {
  for (let step = 0; step < lead && dir !== null; step++) {
    const ways = waysOn(lanes, tile, opposite(dir));
    if (!ways.includes(dir) && ways.length !== 1) break;
    dir = ways.includes(dir) ? dir : ways[0]!;
    tile = leadsTo(lanes, tile, dir);
  }
  return tile;
}
