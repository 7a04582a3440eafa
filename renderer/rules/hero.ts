import { opposite, type Direction } from '../maze/direction';
import { isOpen } from '../maze/moves';
import { collideHero } from './collisions';
import type { Seat } from './command';
import { eatAt } from './eating';
import {
  actorAt,
  centreOf,
  isAtCentre,
  reverse,
  setOff,
  stepsPastCentre,
  tileAt,
  tileBehind,
  tryStep,
} from './movement';
import { LATE_TURN_STEPS } from './tuning';
import { grantWish } from './wishes';
import type { Hero, Player, World } from './world';

/** Standing on the seat's start until told where to go. */
export function heroAtStart({ board }: World, seat: Seat): Hero {
  const start = board.heroStarts[seat % board.heroStarts.length]!;
  return { ...actorAt(board.maze, start), seat, justTurned: false, caughtAt: null, safeUntil: 0 };
}

export function moveHero(world: World, hero: Hero): void {
  if (hero.caughtAt !== null) return;
  const { maze } = world.board;
  const player = world.players[hero.seat]!;

  if (hero.effort === 0) steerAtCentre(world, hero, player);
  else if (player.wish !== null) steerOnTheMove(world, hero, player, player.wish);

  if (hero.effort > 0) hero.stride += world.tuning.heroSpeed;
  while (world.phase === 'playing' && hero.caughtAt === null && tryStep(hero, maze)) {
    if (isAtCentre(hero)) {
      eatAt(world, hero, tileAt(maze, hero));
      steerAtCentre(world, hero, player);
    }
    collideHero(world, hero);
  }
}

function steerAtCentre(world: World, hero: Hero, player: Player): void {
  const { maze, lanes } = world.board;
  const tile = tileAt(maze, hero);
  const turn = grantWish(player, (dir) => isOpen(lanes, tile, dir));
  hero.justTurned = turn !== null && turn !== hero.dir;
  if (turn !== null || hero.effort > 0) setOff(hero, lanes, tile, turn ?? hero.dir);
}

function steerOnTheMove(world: World, hero: Hero, player: Player, wish: Direction): void {
  if (wish === opposite(hero.dir)) {
    if (isAtCentre(hero)) return steerAtCentre(world, hero, player);
    reverse(hero);
    hero.justTurned = false;
    player.wish = null;
    return;
  }

  // A late turn never undoes a turn just taken: a key still held from before would do just that.
  if (hero.justTurned || stepsPastCentre(hero) > LATE_TURN_STEPS) return;
  const { maze, lanes } = world.board;
  const missed = tileBehind(maze, hero);
  if (!isOpen(lanes, missed, wish)) return;
  Object.assign(hero, centreOf(maze, missed));
  steerAtCentre(world, hero, player);
}
