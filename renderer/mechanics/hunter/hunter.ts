/** The werewolf. Unlike a ghost it really finds the way, so it is slow and it gives warning. */
import { finderFor, lanesFor } from '../../maze/board';
import type { Tile } from '../../maze/maze';
import type { Abilities } from '../../maze/moves';
import { frightTicksLeft } from '../../rules/fright';
import { defineMechanic } from '../../rules/mechanic';
import { actorAt, hasArrived, setOff, stop, tileAhead, tileAt } from '../../rules/movement';
import { travel } from '../../rules/travel';
import { isOnGrid } from '../../rules/schema';
import { placed } from '../../rules/snapshot';
import { nearestHero } from '../../rules/targets';
import { keepOnLanes } from '../../rules/tile-changes';
import { percentOf, seconds, type Ticks } from '../../rules/units';
import type { World } from '../../rules/world';
import { isTimeSlow, MERCY } from '../mercy/mercy';
import { advancePounce, crouchIfNear, isPouncing, pounceOf, snap, tilesMarked } from './pounce';
import { huntState, huntTuning, type Hunt, type Hunter } from './state';

const HUNTER_ABILITIES: Abilities = { climb: 3, leap: 2 };
export const HOWL_TICKS = seconds(2);
export const FLEEING_TICKS = seconds(1.5);
const BAFFLED_TICKS = seconds(10);
/** It follows this share of a route before looking again, which keeps big mazes cheap. */
const SHARE_OF_ROUTE = 1 / 8;
/** In movement points: how far off a bot keeps. One who pounces is also much quicker. */
const RANGE = { plain: 8, pouncing: 14 };

export const HUNTER = defineMechanic({
  id: 'hunter',
  tuning: huntTuning,
  usual: { speed: 0, waitTicks: seconds(18), sulkTicks: seconds(12), pounce: null },
  state: { schema: huntState, atDusk: () => ({ hunter: null, dueAt: 0 }) },
  fit: ({ plan: { maze }, tuning, state: { hunter } }) => ({
    hunter:
      !hunter ||
      (isOnGrid(maze, hunter) &&
        (hunter.pounce
          ? tuning.pounce !== null && hunter.pounce.onto < maze.tiles.length
          : !isPouncing(hunter))),
  }),
  on: {
    atLineUp: (self) => callOff(self, self.tuning.waitTicks),
    lastly: hunt,
    onTilesChanged({ world, state: { hunter } }) {
      if (!hunter) return;
      keepOnLanes(world, hunter, lanesFor(world.board, HUNTER_ABILITIES));
      hunter.ways = [];
    },

    show(self, sights) {
      const { world, tuning } = self;
      const { hunter } = self.state;
      if (!hunter || hunter.state === 'fleeing') return;
      const marked = tilesMarked(self);
      sights.marked.push(...marked);
      if (hunter.state !== 'springing') sights.threats.push(hunter);
      sights.stalker = {
        // One that is pouncing is as good as on its mark.
        actor: marked[0] === undefined ? hunter : actorAt(world.board.maze, marked[0]),
        lanes: lanesFor(world.board, HUNTER_ABILITIES),
        speed: tuning.speed,
        range: RANGE[tuning.pounce ? 'pouncing' : 'plain'],
      };
    },
    lure({ tuning }, lures) {
      if (tuning.pounce) lures.isHurried = true;
    },
  },
  snapshot: ({ state: { hunter } }) =>
    hunter ? { hunter: { ...placed(hunter), mode: hunter.state } } : {},
});

function callOff({ world, state }: Hunt, forTicks: Ticks): void {
  state.hunter = null;
  state.dueAt = world.clock + forTicks;
}

/** As a percentage. A warning would be no use if it ran on while the hero was slowed. */
function tempoOf(world: World): number {
  const mercy = MERCY.in(world)?.tuning;
  return mercy?.slowsHunter && isTimeSlow(world) ? mercy.percent : 100;
}

function hunt(self: Hunt): void {
  const { world, tuning, state } = self;
  const { clock } = world;
  const { hunter } = state;
  if (tuning.speed === 0) return;
  const isFrightOn = frightTicksLeft(world) > 0;
  if (!hunter) {
    if (clock >= state.dueAt && !isFrightOn && world.ghosts.length > 0) summon(self);
    return;
  }

  if (isFrightOn && hunter.state !== 'fleeing' && hunter.state !== 'springing') {
    Object.assign(hunter, { state: 'fleeing', until: clock + FLEEING_TICKS, ways: [] });
    world.events.push({ type: 'hunter-fled', at: { x: hunter.x, y: hunter.y } });
  }
  if (hunter.state === 'fleeing' && clock >= hunter.until) return callOff(self, tuning.sulkTicks);
  const pounce = pounceOf(self);
  if (pounce) return advancePounce(self, pounce, tempoOf(world));
  if (hunter.state === 'howling') {
    if (clock < hunter.until) return;
    hunter.state = 'hunting';
  }
  run(self, hunter);
}

function summon({ world, state }: Hunt): void {
  const actor = actorAt(world.board.maze, world.board.farthestTile);
  const until = world.clock + HOWL_TICKS;
  state.hunter = Object.assign(actor, {
    state: 'howling' as const,
    until,
    ways: [],
    baffledUntil: 0,
  });
  world.events.push({ type: 'hunter-howled', at: { x: actor.x, y: actor.y } });
}

function run(self: Hunt, hunter: Hunter): void {
  const { world, tuning } = self;
  const isFleeing = hunter.state === 'fleeing';
  if (!isFleeing) snap(world, hunter);
  if (hunter.effort === 0) steer(self, hunter);
  travel(world, hunter, percentOf(tuning.speed, tempoOf(world)) * (isFleeing ? 2 : 1), () => {
    if (hasArrived(hunter)) steer(self, hunter);
    if (!isFleeing) snap(world, hunter);
    return true;
  });
}

function steer(self: Hunt, hunter: Hunter): void {
  if (crouchIfNear(self, hunter)) return;
  const { world } = self;
  const { board } = world;
  const tile = tileAt(board.maze, hunter);
  if (hunter.ways.length === 0 && world.clock >= hunter.baffledUntil) {
    const { route } = finderFor(board, HUNTER_ABILITIES).find(tile, goalOf(world, hunter));
    if (route)
      hunter.ways = route.ways.slice(0, Math.ceil(route.ways.length * SHARE_OF_ROUTE)).reverse();
    else hunter.baffledUntil = world.clock + BAFFLED_TICKS;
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
