/** Who is playing, and as what. Anyone may come or go on any tick. */
import type { Build } from './builds';
import { MAX_PLAYERS, type Commands, type Role, type Seat } from './command';
import { hasWayOut } from './crypt';
import { heroAtStart } from './hero';
import { RETURN_TICKS, SAFE_TICKS } from './tuning';
import { seconds, type Ticks } from './units';
import { listen } from './wishes';
import { enterPhase, type Ghost, type Player, type World } from './world';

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
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    const player = world.players[seat]!;
    if (player.leftAt !== undefined && world.tick - player.leftAt >= ABSENCE_TICKS)
      player.leftAt = undefined;
    if (seat >= commands.length) continue;
    const command = commands[seat];
    if (command?.leave) leave(world, seat);
    else if (command?.join) join(world, seat, command.join, command.isNewcomer);
  }
  for (const hero of world.heroes) {
    listen(world.players[hero.seat]!, hero, commands[hero.seat], world.tick);
  }
  for (const ghost of world.ghosts) {
    if (ghost.seat === null) continue;
    listen(world.players[ghost.seat]!, ghost, commands[ghost.seat], world.tick);
  }
}

function join(world: World, seat: Seat, role: Role, isNewcomer = false): void {
  const player = world.players[seat]!;
  if (player.role !== null) return;
  if (isNewcomer) player.score = 0;
  if (role === 'hero') {
    bringIn(world, seat, player.leftAt === undefined ? SAFE_TICKS : 0);
    player.role = role;
  } else if (takeGhost(world, seat)) {
    player.role = role;
  }
}

/** The last hero cannot leave: that would be a game with nobody to chase. */
function leave(world: World, seat: Seat): void {
  const heroes = world.heroes.filter((hero) => hero.seat !== seat);
  const player = world.players[seat]!;
  if (heroes.length === 0 || player.role === null) return;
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
function bringIn(world: World, seat: Seat, safeTicks: Ticks): void {
  const hero = heroAtStart(world, seat);
  hero.safeUntil = world.clock + safeTicks;
  world.heroes = [...world.heroes.filter((other) => other.seat !== seat), hero];
  world.heroes.sort((a, b) => a.seat - b.seat);
  world.events.push({ type: 'hero-arrived', seat, at: { x: hero.x, y: hero.y } });
}

export function returnCaughtHeroes(world: World): void {
  const { rescueTicks } = world;
  for (const hero of world.heroes) {
    if (hero.caughtAt === null) continue;
    const { seat, caughtAt, x, y } = hero;
    if (world.tick - caughtAt < (rescueTicks || RETURN_TICKS)) continue;
    if (rescueTicks > 0) {
      world.events.push({ type: 'hero-faded', seat, at: { x, y } });
      if (--world.lives === 0) return enterPhase(world, 'death');
    }
    bringIn(world, seat, SAFE_TICKS);
  }
}
