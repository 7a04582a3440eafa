import { lanesFor } from '../maze/board';
import { opposite, type Direction } from '../maze/direction';
import { scrolls, type Tile } from '../maze/maze';
import { isOpen, leadsTo, leapWay, type Lanes } from '../maze/moves';
import { otherEnd } from '../maze/passages';
import { BUILDS } from './builds';
import { collideHero } from './collisions';
import type { Seat } from './command';
import { eatAt } from './pickups';
import { pullOthersThrough, strainsLeash } from './leash';
import {
  actorAt,
  canGoBack,
  hasArrived,
  isLeaping,
  putOn,
  reverse,
  setOff,
  stepsIntoMove,
  stop,
  tileAt,
  tileBehind,
} from './movement';
import { isStepDue, paceAt, takeStep } from './travel';
import { LATE_TURN_STEPS } from './tuning';
import { percentOf } from './units';
import { grantWish } from './wishes';
import type { Hero, Player, World } from './world';

/** Standing on the seat's start, or beside the others if that may be out of their sight. */
export function heroAtStart({ board, heroes, players }: World, seat: Seat): Hero {
  const friend = scrolls(board.maze) && heroes.find((hero) => hero.seat !== seat);
  const start = friend
    ? tileBehind(board.maze, friend)
    : board.heroStarts[seat % board.heroStarts.length]!;
  const { isTough } = BUILDS[players[seat]!.build];
  return Object.assign(actorAt(board.maze, start), {
    seat,
    justTurned: false,
    caughtAt: null,
    safeUntil: 0,
    isTough,
  });
}

export function lanesOfHero({ board, players }: World, hero: Hero): Lanes {
  return lanesFor(board, BUILDS[players[hero.seat]!.build].abilities);
}

export function moveHeroes(world: World, time: number): void {
  const { heroes } = world;
  for (let i = 0; i < heroes.length; i++) {
    const hero = heroes[i]!;
    // Two who stand still can meet as well: when safety runs out, or a ghost revives.
    if (hero.effort === 0) collideHero(world, hero);
    if (world.phase !== 'playing') return;
    if (hero.caughtAt !== null) continue;
    const pace = paceAt(world, hero, time);
    heedWish(world, hero);
    if (hero.effort === 0) continue;
    hero.stride += percentOf(world.tuning.heroSpeed, pace);
    while (isStepDue(hero)) {
      takeStep(world.board, hero);
      if (!afterHeroStep(world, hero) || world.phase !== 'playing') break;
    }
  }
}

export function afterHeroStep(world: World, hero: Hero): boolean {
  if (hasArrived(hero)) arrive(world, hero);
  collideHero(world, hero);
  if (isLeaping(hero) && stepsIntoMove(hero) === LATE_TURN_STEPS + 1)
    world.events.push({ type: 'hero-leapt', seat: hero.seat, at: { x: hero.x, y: hero.y } });
  return hero.caughtAt === null;
}

function arrive(world: World, hero: Hero): void {
  eatAt(world, hero, tileAt(world.board.maze, hero));
  pullOthersThrough(world, hero);
  steerAtCentre(world, hero, world.players[hero.seat]!);
}

/** Before the steps of a tick: sets off, turns round, or takes a turn a little late. */
export function heedWish(world: World, hero: Hero): void {
  const player = world.players[hero.seat]!;
  if (hero.effort === 0) steerAtCentre(world, hero, player);
  else if (player.wish !== null) steerOnTheMove(world, hero, player, player.wish);
}

/** Where a direction offers both a leap and a way down, the hero leaps unless told to descend. */
function wayFor(world: World, hero: Hero, tile: Tile, dir: Direction): number | null {
  const lanes = lanesOfHero(world, hero);
  const steps = isOpen(lanes, tile, dir);
  const leaps = isOpen(lanes, tile, leapWay(dir)) && !(steps && world.players[hero.seat]!.descends);
  const way = leaps ? leapWay(dir) : dir;
  return (leaps || steps) && !strainsLeash(world, hero, leadsTo(lanes, tile, way)) ? way : null;
}

export function steerAtCentre(world: World, hero: Hero, player: Player): void {
  if (hero.effort === 0 && player.wish === null) return;
  const tile = tileAt(world.board.maze, hero);
  const turn = grantWish(player, (dir) => wayFor(world, hero, tile, dir) !== null);
  const goesOn = turn !== null || (hero.effort > 0 && !player.halts);
  const way = goesOn ? wayFor(world, hero, tile, turn ?? hero.dir) : null;
  hero.justTurned = turn !== null && turn !== hero.dir;
  if (way === null) stop(hero);
  else setOff(hero, lanesOfHero(world, hero), tile, way);
}

/** Between centres: whether the hero may turn round, or be put back for a late turn. */
export function canHeroGoBack(world: World, hero: Hero): boolean {
  return canGoBack(world.board.maze, lanesOfHero(world, hero), hero);
}

/** Turning round into a passage is the one way to go far without setting off from a centre. */
function wouldSlipLeash(world: World, hero: Hero): boolean {
  const behind = tileBehind(world.board.maze, hero);
  const end = otherEnd(world.board.maze, behind);
  return end !== behind && strainsLeash(world, hero, end);
}

function steerOnTheMove(world: World, hero: Hero, player: Player, wish: Direction): void {
  const steps = stepsIntoMove(hero);
  const turnsRound = wish === opposite(hero.dir);
  if (turnsRound && steps > 0 && !isLeaping(hero)) {
    if (!canHeroGoBack(world, hero) || wouldSlipLeash(world, hero)) return;
    reverse(hero);
    hero.justTurned = false;
    player.wish = null;
    return;
  }

  // A late turn never undoes a turn just taken: a key still held from before would do just that.
  if (steps > LATE_TURN_STEPS || (hero.justTurned && !turnsRound)) return;
  const missed = tileBehind(world.board.maze, hero);
  if (wayFor(world, hero, missed, wish) === null) return;
  if (steps > 0 && !canHeroGoBack(world, hero)) return;
  putOn(hero, world.board.maze, missed);
  steerAtCentre(world, hero, player);
}
