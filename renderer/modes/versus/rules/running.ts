/** One tick of everyone's moves. Meetings are looked for after every step, as in the core. */
import { bite, isDangerous, touches } from '../../../rules/collisions';
import { headHome, leaveCrypt } from '../../../rules/crypt';
import { heedWish, steerAtCentre } from '../../../rules/hero';
import { isAtCentre, stop, tileAt, tryStep } from '../../../rules/movement';
import { paceOfGround } from '../../../rules/nights/places/places';
import { eatAt } from '../../../rules/pickups';
import { percentOf, type Speed } from '../../../rules/units';
import type { Hero } from '../../../rules/world';
import { isDashing } from './dash';
import { tag } from './roles';
import { isHelped } from './standings';
import type { Chaser, Match } from './state';

export function runAll(game: Match): void {
  const { ghosts } = game;
  runHero(game, game.heroes[0]!);
  // They take turns to go first, so that no seat wins every dead heat.
  for (let turn = 0; turn < ghosts.length && game.ghosts === ghosts; turn++)
    runGhost(game, ghosts[(game.clock + turn) % ghosts.length]!);
}

function runHero(game: Match, hero: Hero): void {
  heedWish(game, hero);
  addStride(game, hero, game.tuning.heroSpeed);
  while (!meetAny(game) && tryStep(hero, game.board)) {
    if (!isAtCentre(hero)) continue;
    eatAt(game, hero, tileAt(game.board.maze, hero));
    steerAtCentre(game, hero, game.players[hero.seat]!);
  }
}

function runGhost(game: Match, ghost: Chaser): void {
  const isDue = ghost.state === 'reviving' && game.clock >= ghost.revivesAt;
  if (isDue || ghost.state === 'waiting') comeOut(game, ghost);
  if (ghost.state === 'roaming') heedWish(game, ghost);
  addStride(game, ghost, speedOf(game, ghost));
  while (tryStep(ghost, game.board)) {
    if (isAtCentre(ghost)) {
      if (ghost.state === 'eyes') headHome(game, ghost);
      else if (ghost.state === 'leaving') comeOut(game, ghost);
      else steerAtCentre(game, ghost, game.players[ghost.seat]!);
    }
    if (meet(game, ghost)) return;
  }
}

/** Once outside it stands until it is steered, where the core's ghosts would wander off. */
function comeOut(game: Match, ghost: Chaser): void {
  if (game.board.wayOut.cost[tileAt(game.board.maze, ghost)]! > 0) return leaveCrypt(game, ghost);
  ghost.state = 'roaming';
  stop(ghost);
}

function addStride(game: Match, actor: Hero, speed: Speed): void {
  if (actor.effort === 0) return;
  const help = isHelped(game, actor.seat) ? game.plan.tag.helpPercent : 100;
  actor.stride += percentOf(percentOf(speed, help), paceOfGround(game, actor));
}

function speedOf(game: Match, { state, frightened, seat }: Chaser): Speed {
  const { packPercents, hungerTicks, mostHunger, dashPercent } = game.plan.tag;
  const hunger = Math.min(mostHunger, Math.floor((game.clock - game.taggedAt) / hungerTicks));
  const usual = percentOf(game.tuning.ghostSpeed, packPercents[game.ghosts.length - 1]! + hunger);
  if (state === 'eyes') return 2 * usual;
  return percentOf(frightened ? usual >> 1 : usual, isDashing(game, seat) ? dashPercent : 100);
}

function meetAny(game: Match): boolean {
  return game.ghosts.some((ghost) => meet(game, ghost));
}

/** Returns whether it was a tag, after which nobody else moves in this tick. */
function meet(game: Match, ghost: Chaser): boolean {
  const hero = game.heroes[0]!;
  if (ghost.state !== 'roaming' || !touches(game, hero, ghost)) return false;
  if (!isDangerous(ghost)) {
    bite(game, hero, ghost);
    return false;
  }
  if (game.clock < hero.safeUntil) return false;
  tag(game, ghost);
  return true;
}
