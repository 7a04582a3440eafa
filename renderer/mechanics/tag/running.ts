/** Who moves when, how fast, and what a meeting means. The moving itself is the core's. */
import { bite, collideGhost, collideHero } from '../../rules/collisions';
import type { Commands } from '../../rules/command';
import { headHome, leaveCrypt } from '../../rules/crypt';
import { afterHeroStep, heedWish, steerAtCentre } from '../../rules/hero';
import { isAtCentre, stop, tileAt } from '../../rules/movement';
import { paceOf, travel } from '../../rules/travel';
import { percentOf, type Speed } from '../../rules/units';
import type { Ghost, Hero, World } from '../../rules/world';
import { DASH, dash, isSwooping } from './dash';
import { tag } from './roles';
import { isHelped } from './standings';
import { chasersOf, type Chaser, type Match } from './state';

export function moveAll(self: Match, commands: Commands): void {
  const { world } = self;
  const [hero, ghosts] = [world.heroes[0]!, chasersOf(world)];
  for (const ghost of ghosts) if (commands[ghost.seat]?.action === DASH) dash(self, ghost);

  heedWish(world, hero);
  const speed = paced(self, hero, world.tuning.heroSpeed);
  collideHero(world, hero);
  if (hero.caughtAt === null) travel(world, hero, speed, afterHeroStep);
  // They take turns to go first, so that no seat wins every dead heat. After a tag nobody moves.
  for (let turn = 0; turn < ghosts.length && hero.caughtAt === null; turn++)
    runGhost(self, ghosts[(world.clock + turn) % ghosts.length]!);
}

function runGhost(self: Match, ghost: Chaser): void {
  const { world } = self;
  const isDue = ghost.state === 'reviving' && world.clock >= ghost.revivesAt;
  if (isDue || ghost.state === 'waiting') comeOut(world, ghost);
  if (ghost.state === 'roaming') heedWish(world, ghost);
  travel(world, ghost, paced(self, ghost, speedOf(self, ghost)), afterStep);
}

function afterStep(world: World, ghost: Chaser): boolean {
  if (isAtCentre(ghost)) {
    if (ghost.state === 'eyes') headHome(world, ghost);
    else if (ghost.state === 'leaving') comeOut(world, ghost);
    else steerAtCentre(world, ghost, world.players[ghost.seat]!);
  }
  collideGhost(world, ghost);
  return world.ghosts.includes(ghost);
}

/** Once outside it stands until it is steered, where the core's ghosts would wander off. */
function comeOut(world: World, ghost: Chaser): void {
  if (world.board.wayOut.cost[tileAt(world.board.maze, ghost)]! > 0)
    return leaveCrypt(world, ghost);
  ghost.state = 'roaming';
  stop(ghost);
}

function paced(self: Match, actor: Hero, speed: Speed): Speed {
  const help = isHelped(self, actor.seat) ? self.tuning.helpPercent : 100;
  return percentOf(percentOf(speed, help), paceOf(self.world, actor));
}

function speedOf(self: Match, { state, frightened, seat }: Chaser): Speed {
  const { clock, tuning, ghosts } = self.world;
  const { packPercents, hungerTicks, mostHunger, dashPercent } = self.tuning;
  const hunger = Math.min(mostHunger, Math.floor((clock - self.state.taggedAt) / hungerTicks));
  const usual = percentOf(tuning.ghostSpeed, packPercents[ghosts.length - 1]! + hunger);
  if (state === 'eyes') return 2 * usual;
  return percentOf(frightened ? usual >> 1 : usual, isSwooping(self, seat) ? dashPercent : 100);
}

export function meet(self: Match, hero: Hero, ghost: Ghost): void {
  if (ghost.state !== 'roaming') return;
  if (ghost.frightened) bite(self.world, hero, ghost);
  else if (self.world.clock >= hero.safeUntil) tag(self, hero, ghost as Chaser);
}
