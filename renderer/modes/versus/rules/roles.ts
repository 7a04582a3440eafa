/** Who is the hero and who are the ghosts: tags, and players who come and go. */
import { reachesGoal } from '../../../maze/direction-table';
import type { Commands, Seat } from '../../../rules/command';
import { ghostAt } from '../../../rules/ghost';
import { heroAtStart } from '../../../rules/hero';
import { putOn, stop, tileBehind } from '../../../rules/movement';
import { lineOf } from '../../../rules/nights/wisps/lines';
import { dropOrphanedLines } from '../../../rules/nights/wisps/wisps';
import { awardTo } from '../../../rules/score';
import { squaredDistance } from '../../../rules/targets';
import type { Ticks } from '../../../rules/units';
import { seatsIn, type Actor, type Hero } from '../../../rules/world';
import { placingsOf } from './standings';
import type { Chaser, Match } from './state';

export const FEWEST_PLAYERS = 2;

/** In the crypt. In a maze with none that leads out, as far from the hero's start as can be. */
export function addGhost(game: Match, seat: Seat): Chaser {
  const { maze, ghostStarts, wayOut, farthestTile } = game.board;
  const starts = ghostStarts.filter((tile) => reachesGoal(wayOut, tile));
  const index = game.ghosts.length;
  const start = starts[index % starts.length] ?? farthestTile;
  const ghost = Object.assign(heroAtStart(game, seat), ghostAt(maze, start, index), { seat });
  game.ghosts.push(ghost);
  game.players[seat]!.role = 'ghost';
  return ghost;
}

function copyMove(actor: Actor, { x, y, dir, stride, effort }: Actor): void {
  Object.assign(actor, { x, y, dir, stride, effort });
}

/** Takes the ghost out of the maze. Any wisps that it has fall asleep where it was. */
function removeGhost(game: Match, ghost: Chaser): void {
  ghost.state = 'eyes';
  dropOrphanedLines(game);
  game.ghosts = game.ghosts.filter((other) => other !== ghost);
  for (const other of game.ghosts) if (other.index > ghost.index) other.index--;
  for (const line of game.lines) if (line.leader === 'ghost' && line.id > ghost.index) line.id--;
}

/** Its own come first, and then the old hero's. */
function handOverWisps(game: Match, old: Hero, { seat, index, state }: Chaser): void {
  const [stolen, led] = [lineOf(game, 'ghost', index), lineOf(game, 'hero', old.seat)];
  const line = lineOf(game, 'hero', seat);
  line.trail = [...(stolen.trail.length > 0 && state === 'roaming' ? stolen : led).trail];
  line.members = [...stolen.members.splice(0), ...led.members.splice(0)];
  for (const member of line.members) game.wisps[member]!.state = 'following';
}

/** The ghost becomes the hero in its stride. */
function crown(game: Match, ghost: Chaser): void {
  const { seat, state } = ghost;
  const old = game.heroes[0]!;
  const hero = heroAtStart(game, seat);
  // No hero can stand in the crypt, so one who was not out in the maze takes the old one's place.
  copyMove(hero, state === 'roaming' ? ghost : old);
  hero.safeUntil = game.clock + game.plan.tag.safeTicks;
  if (game.wisps.length > 0) handOverWisps(game, old, ghost);

  game.heroes = [hero];
  game.players[seat]!.role = 'hero';
  game.dashes[seat] = { since: 0, until: 0, readyAt: 0 };
  game.taggedAt = game.clock;
  removeGhost(game, ghost);
  // The fright was the old hero's doing.
  game.frightEndsAt = 0;
  for (const other of game.ghosts) other.frightened = false;
}

/** The two change roles where they are. */
export function swapRoles(game: Match, ghost: Chaser): void {
  const old = game.heroes[0]!;
  crown(game, ghost);
  const fallen = addGhost(game, old.seat);
  copyMove(fallen, old);
  daze(game, fallen, game.plan.tag.downTicks);
}

export function tag(game: Match, ghost: Chaser): void {
  const { tagPoints: points, dazeReach, dazeTicks } = game.plan.tag;
  const { seat, x, y } = game.heroes[0]!;
  swapRoles(game, ghost);
  for (const other of game.ghosts) {
    const isNear = squaredDistance(other, { x, y }) <= dazeReach ** 2;
    if (isNear && other.state === 'roaming') daze(game, other, dazeTicks);
  }
  awardTo(game, ghost.seat, points);
  game.events.push({ type: 'hero-tagged', seat, by: ghost.seat, at: { x, y }, points });
}

/** Still and harmless, on the last centre that it passed. */
function daze(game: Match, ghost: Chaser, ticks: Ticks): void {
  putOn(ghost, game.board.maze, tileBehind(game.board.maze, ghost));
  stop(ghost);
  ghost.state = 'reviving';
  ghost.revivesAt = game.clock + ticks;
}

/** Whoever joins is a ghost with no points. The last two cannot leave. */
export function seatPlayers(game: Match, commands: Commands): void {
  commands.forEach((command, seat) => {
    const isSeated = game.players[seat]!.role !== null;
    if (command?.leave) {
      if (isSeated && seatsIn(game).length > FEWEST_PLAYERS) leave(game, seat);
    } else if (command?.join && !isSeated) {
      const { x, y } = addGhost(game, seat);
      game.events.push({ type: 'ghost-joined', seat, at: { x, y } });
    }
  });
}

/** A hero who leaves hands over to whoever is last. */
function leave(game: Match, seat: Seat): void {
  const isHero = game.heroes[0]!.seat === seat;
  Object.assign(game.players[seat]!, { role: null, score: 0 });
  const heir = isHero ? placingsOf(game).at(-1)!.seat : seat;
  const ghost = game.ghosts.find((it) => it.seat === heir)!;
  if (!isHero) return removeGhost(game, ghost);
  crown(game, ghost);
  const { x, y } = game.heroes[0]!;
  game.events.push({ type: 'hero-arrived', seat: heir, at: { x, y } });
}
