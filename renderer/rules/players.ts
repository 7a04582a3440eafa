/** Who is playing, and as what. Anyone may come or go in mid-game, and gains nothing by doing both. */
import type { Build } from './builds';
import { awaitsRescue } from './collisions';
import { MAX_PLAYERS, type Commands, type Role, type Seat } from './command';
import { hasWayOut } from './crypt';
import { heroAtStart } from './hero';
import { RETURN_TICKS, SAFE_TICKS } from './tuning';
import { seconds, type Ticks } from './units';
import { listen } from './wishes';
import { enterPhase, isInPlay, type Ghost, type Hero, type Player, type World } from './world';

/** A seat that is taken again sooner than this gets no safe seconds, or they would never end. */
const ABSENCE_TICKS = seconds(6);

export function newPlayer(role: Role | null, build: Build): Player {
  return {
    role,
    build,
    score: 0,
    wish: null,
    wishHeldAt: 0,
    alsoHeld: null,
    descends: false,
    halts: false,
  };
}

export function takeCommands(world: World, commands: Commands): void {
  const { players, tick } = world;
  let seated = 0;
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    const player = players[seat]!;
    if (player.leftAt !== undefined && tick - player.leftAt >= ABSENCE_TICKS) delete player.leftAt;
    const command = seat < commands.length ? commands[seat] : undefined;
    if (command?.leave) leave(world, seat);
    else if (command?.join) join(world, seat, command.join, command.isNewcomer);
    if (player.role !== null) seated++;
  }
  const { heroes } = world;
  for (let i = 0; i < heroes.length; i++) {
    const hero = heroes[i]!;
    listen(players[hero.seat]!, hero, commands[hero.seat], tick);
  }
  if (seated > heroes.length) listenToGhosts(world, commands);
}

function listenToGhosts({ ghosts, players, tick }: World, commands: Commands): void {
  for (let i = 0; i < ghosts.length; i++) {
    const ghost = ghosts[i]!;
    if (ghost.seat !== null) listen(players[ghost.seat]!, ghost, commands[ghost.seat], tick);
  }
}

function join(world: World, seat: Seat, role: Role, isNewcomer = false): void {
  const player = world.players[seat]!;
  const { departures } = player;
  // Coming back may be a short cut to whoever is waiting, so it is no way to rescue them.
  if (player.role !== null || (departures && isRescueOn(world))) return;
  if (isNewcomer) player.score = 0;
  if (role === 'hero') {
    const hero = bringIn(world, seat, arrivesSafe(world, player) ? SAFE_TICKS : 0);
    if (departures) hero.isTough = departures.wasTough;
    player.role = role;
  } else if (takeGhost(world, seat)) {
    player.role = role;
  }
}

function isRescueOn(world: World): boolean {
  return isInPlay(world) && world.heroes.some((hero) => awaitsRescue(world, hero));
}

/** Seats could otherwise take turns at being safe, for ever. */
function arrivesSafe({ tuning }: World, { leftAt, departures }: Player): boolean {
  return leftAt === undefined && (departures?.times ?? 0) <= (tuning.leaving?.safeReturns ?? 0);
}

/** A catch runs its course first, for the hero who is caught and for the last who could rescue. */
function isHeldBack(world: World, leaver: Hero): boolean {
  if (leaver.caughtAt !== null) return isInPlay(world);
  return world.heroes.every((it) => it === leaver || it.caughtAt !== null) && isRescueOn(world);
}

/** The last hero cannot leave: that would be a game with nobody to chase. */
function leave(world: World, seat: Seat): void {
  const leaver = world.heroes.find((hero) => hero.seat === seat);
  const heroes = world.heroes.filter((hero) => hero !== leaver);
  const player = world.players[seat]!;
  if (heroes.length === 0 || player.role === null) return;
  if (leaver && world.tuning.leaving) {
    if (isHeldBack(world, leaver)) return;
    player.departures = { times: (player.departures?.times ?? 0) + 1, wasTough: leaver.isTough };
  }
  world.heroes = heroes;
  for (const ghost of world.ghosts) if (ghost.seat === seat) ghost.seat = null;
  player.role = null;
  player.leftAt = world.tick;
}

/** Hands the seat a ghost, if the maze has one to spare. */
export function takeGhost(world: World, seat: Seat): Ghost | undefined {
  const ghost = world.ghosts.find(
    (g) => g.seat === null && g.state !== 'perched' && hasWayOut(world, g),
  );
  if (ghost) ghost.seat = seat;
  return ghost;
}

/** Puts a hero on its start in the middle of play. */
function bringIn(world: World, seat: Seat, safeTicks: Ticks): Hero {
  const hero = heroAtStart(world, seat);
  hero.safeUntil = world.clock + safeTicks;
  world.heroes = [...world.heroes.filter((other) => other.seat !== seat), hero];
  world.heroes.sort((a, b) => a.seat - b.seat);
  world.events.push({ type: 'hero-arrived', seat, at: { x: hero.x, y: hero.y } });
  return hero;
}

export function returnCaughtHeroes(world: World): void {
  for (let i = 0; i < world.heroes.length; i++) {
    const hero = world.heroes[i]!;
    if (hero.caughtAt === null || world.tick - hero.caughtAt < (world.rescueTicks || RETURN_TICKS))
      continue;
    if (!bringBack(world, hero)) return;
  }
}

/** Unless nobody came to the rescue, and that cost the last life. */
function bringBack(world: World, { seat, x, y }: Hero): boolean {
  if (world.rescueTicks > 0) {
    world.events.push({ type: 'hero-faded', seat, at: { x, y } });
    if (--world.lives === 0) {
      enterPhase(world, 'death');
      return false;
    }
  }
  bringIn(world, seat, SAFE_TICKS);
  return true;
}
