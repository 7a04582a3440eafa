/** The werewolf. Unlike a ghost it really finds the way, so it is slow and it gives warning. */
import { finderFor, lanesFor } from '../../maze/board';
import type { Tile } from '../../maze/maze';
import type { Abilities } from '../../maze/moves';
import { hitHero, touches } from '../collisions';
import { frightTicksLeft } from '../fright';
import { actorAt, hasArrived, setOff, stop, tileAhead, tileAt, tryStep } from '../movement';
import { nearestHero } from '../targets';
import { percentOf, type Ticks } from '../units';
import type { Actor, World } from '../world';
import { advancePounce, crouchIfNear, isPouncing } from './pounce';
import { HUNTER, type NightsTuning } from './tuning';

export const HUNTER_ABILITIES: Abilities = { climb: 3, leap: 2 };

/** It follows this share of a route before looking again, which keeps big mazes cheap. */
const SHARE_OF_ROUTE = 1 / 8;

/** The last three are the parts of a pounce. */
export const HUNTER_STATES = [
  'howling',
  'hunting',
  'fleeing',
  'crouching',
  'springing',
  'winded',
] as const;

export interface Hunter extends Actor {
  state: (typeof HUNTER_STATES)[number];
  /** On the play clock: when any state but hunting ends. */
  until: Ticks;
  /** The next moves, last first. */
  ways: number[];
  /** On the play clock. Finding that there is no way takes a search of all that it can reach. */
  baffledUntil: Ticks;
  /** Its latest, and when on the play clock it may make another. */
  pounce?: { onto: Tile; nextAt: Ticks };
}

export interface Hunt {
  hunter: Hunter | null;
  /** On the play clock. */
  hunterDueAt: Ticks;
  tuning: NightsTuning;
}

export function callOffHunt(world: World & Hunt, forTicks: Ticks): void {
  world.hunter = null;
  world.hunterDueAt = world.clock + forTicks;
}

/** `tempo` is a percentage. A warning would be no use if it ran on while the hero was slowed. */
export function advanceHunt(world: World & Hunt, tempo = 100): void {
  const { hunter, clock } = world;
  const isFrightOn = frightTicksLeft(world) > 0;
  if (!hunter) {
    if (clock >= world.hunterDueAt && !isFrightOn && world.ghosts.length > 0) summon(world);
    return;
  }

  if (isFrightOn && hunter.state !== 'fleeing' && hunter.state !== 'springing') {
    Object.assign(hunter, { state: 'fleeing', until: clock + HUNTER.flightTicks, ways: [] });
    world.events.push({ type: 'hunter-fled', at: { x: hunter.x, y: hunter.y } });
  }
  if (hunter.state === 'fleeing' && clock >= hunter.until)
    return callOffHunt(world, (world.tuning.pounce ?? HUNTER).sulkTicks);
  if (isPouncing(hunter)) return advancePounce(world, hunter, tempo);
  if (hunter.state === 'howling') {
    if (clock < hunter.until) return;
    hunter.state = 'hunting';
  }
  run(world, hunter, tempo);
}

function summon(world: World & Hunt): void {
  const actor = actorAt(world.board.maze, world.board.farthestTile);
  const until = world.clock + HUNTER.howlTicks;
  world.hunter = Object.assign(actor, {
    state: 'howling' as const,
    until,
    ways: [],
    baffledUntil: 0,
  });
  world.events.push({ type: 'hunter-howled', at: { x: actor.x, y: actor.y } });
}

function run(world: World & Hunt, hunter: Hunter, tempo: number): void {
  const snap = (): void => {
    if (hunter.state === 'fleeing') return;
    for (const hero of world.heroes)
      if (touches(world, hero, hunter)) hitHero(world, hero, 'hunter');
  };
  snap();
  if (hunter.effort === 0) steer(world, hunter);
  if (hunter.effort === 0) return;
  hunter.stride +=
    percentOf(world.tuning.hunterSpeed, tempo) * (hunter.state === 'fleeing' ? 2 : 1);
  while (world.phase === 'playing' && tryStep(hunter, world.board)) {
    if (hasArrived(hunter)) steer(world, hunter);
    snap();
  }
}

function steer(world: World & Hunt, hunter: Hunter): void {
  if (crouchIfNear(world, hunter)) return;
  const { board } = world;
  const tile = tileAt(board.maze, hunter);
  if (hunter.ways.length === 0 && world.clock >= hunter.baffledUntil) {
    const { route } = finderFor(board, HUNTER_ABILITIES).find(tile, goalOf(world, hunter));
    if (route)
      hunter.ways = route.ways.slice(0, Math.ceil(route.ways.length * SHARE_OF_ROUTE)).reverse();
    else hunter.baffledUntil = world.clock + HUNTER.baffledTicks;
  }
  const way = hunter.ways.pop();
  if (way === undefined) stop(hunter);
  else setOff(hunter, lanesFor(board, HUNTER_ABILITIES), tile, way);
}

/** With nobody to catch it lopes off home, so that a returning hero has room. */
function goalOf(world: World, hunter: Hunter): Tile {
  const prey = hunter.state === 'hunting' && nearestHero(world, hunter);
  return prey ? tileAhead(world.board.maze, prey) : world.board.farthestTile;
}
