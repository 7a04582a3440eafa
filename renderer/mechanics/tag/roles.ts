/** Who is the hero and who are the ghosts: tags, and players who come and go. */
import { reachesGoal } from '../../maze/direction-table';
import type { Commands, Seat } from '../../rules/command';
import { sendHome } from '../../rules/crypt';
import { ghostAt } from '../../rules/ghost';
import { heroAtStart } from '../../rules/hero';
import { putOn, stop, tileBehind } from '../../rules/movement';
import { awardTo } from '../../rules/score';
import { squaredDistance } from '../../rules/targets';
import type { Ticks } from '../../rules/units';
import { seatsIn, type Actor, type Hero, type World } from '../../rules/world';
import { dropOrphanedLines } from '../wisps/leading';
import { lineOf } from '../wisps/lines';
import type { Wisps } from '../wisps/state';
import { WISPS } from '../wisps/wisps';
import { placingsOf } from './standings';
import { chasersOf, FEWEST_PLAYERS, type Chaser, type Match } from './state';

/** In the crypt. In a maze with none that leads out, as far from the hero's start as can be. */
export function addGhost(world: World, seat: Seat): Chaser {
  const { ghostStarts, wayOut, farthestTile } = world.board;
  const starts = ghostStarts.filter((tile) => reachesGoal(wayOut, tile));
  const index = world.ghosts.length;
  const start = starts[index % starts.length] ?? farthestTile;
  const ghost = Object.assign(heroAtStart(world, seat), ghostAt(world, start, index), { seat });
  world.ghosts.push(ghost);
  world.players[seat]!.role = 'ghost';
  return ghost;
}

function copyMove(actor: Actor, { x, y, dir, stride, effort }: Actor): void {
  Object.assign(actor, { x, y, dir, stride, effort });
}

/** Takes the ghost out of the maze. Any wisps that it has fall asleep where it was. */
function removeGhost(world: World, ghost: Chaser): void {
  const wisps = WISPS.of(world);
  ghost.state = 'eyes';
  dropOrphanedLines(wisps);
  world.ghosts = world.ghosts.filter((other) => other !== ghost);
  for (const other of world.ghosts) if (other.index > ghost.index) other.index--;
  for (const line of wisps.state.lines)
    if (line.leader === 'ghost' && line.id > ghost.index) line.id--;
}

/** Its own come first, and then the old hero's. */
function handOverWisps(wisps: Wisps, old: Hero, { seat, index, state }: Chaser): void {
  if (wisps.state.wisps.length === 0) return;
  const [stolen, led] = [lineOf(wisps, 'ghost', index), lineOf(wisps, 'hero', old.seat)];
  const line = lineOf(wisps, 'hero', seat);
  line.trail = [...(stolen.trail.length > 0 && state === 'roaming' ? stolen : led).trail];
  line.members = [...stolen.members.splice(0), ...led.members.splice(0)];
  for (const member of line.members) wisps.state.wisps[member]!.state = 'following';
}

/** The ghost becomes the hero in its stride. */
function crown({ world, tuning, state }: Match, ghost: Chaser): void {
  const { seat } = ghost;
  const old = world.heroes[0]!;
  const hero = heroAtStart(world, seat);
  // No hero can stand in the crypt, so one who was not out in the maze takes the old one's place.
  copyMove(hero, ghost.state === 'roaming' ? ghost : old);
  hero.safeUntil = world.clock + tuning.safeTicks;
  handOverWisps(WISPS.of(world), old, ghost);

  world.heroes = [hero];
  world.players[seat]!.role = 'hero';
  state.dashes[seat] = { since: 0, until: 0, readyAt: 0 };
  state.taggedAt = world.clock;
  removeGhost(world, ghost);
  // The fright was the old hero's doing.
  world.frightEndsAt = 0;
  for (const other of world.ghosts) other.frightened = false;
}

/** The two change roles where they are. Returns the one who is now a ghost. */
export function swapRoles(self: Match, ghost: Chaser): Chaser {
  const { world, tuning } = self;
  const old = world.heroes[0]!;
  crown(self, ghost);
  const fallen = addGhost(world, old.seat);
  copyMove(fallen, old);
  daze(world, fallen, tuning.downTicks);
  return fallen;
}

export function tag(self: Match, hero: Hero, ghost: Chaser): void {
  const { world } = self;
  const { tagPoints: points, dazeReach, dazeTicks } = self.tuning;
  const { seat, x, y } = hero;
  const fallen = swapRoles(self, ghost);
  if (self.tuning.sendsHome) sendHome(world, fallen);
  // It is in the game no more, and this ends whatever move it was in.
  hero.caughtAt = world.tick;
  for (const other of chasersOf(world)) {
    const isNear = squaredDistance(other, { x, y }) <= dazeReach ** 2;
    if (isNear && other.state === 'roaming') daze(world, other, dazeTicks);
  }
  awardTo(world, ghost.seat, points);
  world.events.push({ type: 'hero-tagged', seat, by: ghost.seat, at: { x, y }, points });
}

/** Still and harmless, on the last centre that it passed. */
function daze({ board: { maze }, clock }: World, ghost: Chaser, ticks: Ticks): void {
  putOn(ghost, maze, tileBehind(maze, ghost));
  stop(ghost);
  ghost.state = 'reviving';
  ghost.revivesAt = clock + ticks;
}

/** Whoever joins is a ghost with no points. The last two cannot leave. */
export function seatPlayers(self: Match, commands: Commands): void {
  const { world } = self;
  if (world.phase === 'cleared') return;
  commands.forEach((command, seat) => {
    const isSeated = world.players[seat]!.role !== null;
    if (command?.leave) {
      if (isSeated && seatsIn(world).length > FEWEST_PLAYERS) leave(self, seat);
    } else if (command?.join && !isSeated) {
      const { x, y } = addGhost(world, seat);
      world.events.push({ type: 'ghost-joined', seat, at: { x, y } });
    }
  });
}

/** A hero who leaves hands over to whoever is last. */
function leave(self: Match, seat: Seat): void {
  const { world } = self;
  const isHero = world.heroes[0]!.seat === seat;
  Object.assign(world.players[seat]!, { role: null, score: 0 });
  const heir = isHero ? placingsOf(world).at(-1)!.seat : seat;
  const ghost = chasersOf(world).find((it) => it.seat === heir)!;
  if (!isHero) return removeGhost(world, ghost);
  crown(self, ghost);
  const { x, y } = world.heroes[0]!;
  world.events.push({ type: 'hero-arrived', seat: heir, at: { x, y } });
}
