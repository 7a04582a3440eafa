/**
 * The objective of felling a place's keeper, which only rings can hurt. This is what they have in common:
 * a body, phases, and strikes that are marked first. Each has a mechanic of its own, which says what it
 * does next and which rings hurt it.
 */
import { blocksOf } from '../../maze/blocks';
import { landmarks } from '../../maze/landmarks';
import { gridDistance, pointAt, TILE, type Tile } from '../../maze/maze';
import { pick } from '../../maze/random';
import { hitHero, touches } from '../../rules/collisions';
import { defineMechanic } from '../../rules/mechanic';
import { actorAt, centreOf, putOn } from '../../rules/movement';
import { isInside } from '../../rules/schema';
import { placed } from '../../rules/snapshot';
import { percentOf, seconds } from '../../rules/units';
import type { World } from '../../rules/world';
import { litBlocks, putOut } from '../rings/light';
import { RINGS } from '../rings/rings';
import { SPARE_WISPS } from '../spare-wisps/spare-wisps';
import { ATTACKS } from './attacks';
import { isDeadly, phaseOf, takeStance, warnOf } from './stances';
import { keeperState, keeperTuning, type Keeper } from './state';
import { isBurning, strikeDown } from './strikes';
import { answerRings, enrageIfBroken, hasFallen } from './wounds';

/** In tiles. It finds its way afresh at every centre, which a bigger maze could not afford. */
const LONGEST_SIDE = 64;
/** In tiles from the maze's edges: where the whole of it can be seen as it wakes. */
const ROOM = 4;
/** So that there is always something to ring, the oldest light goes out while more than this share is lit. */
const MOST_LIT = { percent: 60, everyTicks: seconds(1) };

export const KEEPER = defineMechanic({
  id: 'keeper',
  needs: [RINGS, SPARE_WISPS],
  tuning: keeperTuning,
  usual: {
    phases: [{ wounds: 3, percent: 70, attack: 'embers', attackTicks: seconds(4) }],
    warnTicks: seconds(1),
    burnTicks: seconds(0.8),
    wakeTicks: seconds(2.5),
    reelTicks: seconds(1.4),
    rageTicks: seconds(1.2),
    woundPoints: 500,
    points: 10_000,
    partnerPercent: 50,
  },
  state: {
    schema: keeperState,
    atDusk(world) {
      const lair = centreOf(world.board.maze, lairOf(world));
      return {
        phase: 0,
        wounds: 0,
        body: actorAt(world.board.maze, lairOf(world)),
        stance: 'waking' as const,
        since: 0,
        until: 0,
        from: lair,
        to: { ...lair },
        strikes: [],
        attacksAt: 0,
      };
    },
  },
  fit: ({ plan: { maze }, tuning, state: { phase, body, from, to, strikes } }) => ({
    maze: Math.max(maze.width, maze.height) <= LONGEST_SIDE,
    keeper:
      phase <= tuning.phases.length &&
      [body, from, to].every((it) => isInside(maze, it)) &&
      strikes.every(({ tiles }) => tiles.every((tile) => tile < maze.tiles.length)),
  }),
  on: {
    atLineUp(self) {
      const { world, tuning, state } = self;
      putOn(state.body, world.board.maze, lairOf(world));
      takeStance(self, 'waking', tuning.wakeTicks);
      Object.assign(state, { strikes: [], attacksAt: state.until + phaseOf(self).attackTicks });
    },
    afterMoves: answerRings,
    isMet: hasFallen,
    lastly(self) {
      goOn(self);
      attackIfDue(self);
      keepSomeDark(self);
      harm(self);
    },

    show({ state }, { marked }) {
      for (const { tiles } of state.strikes) marked.push(...tiles);
    },
  },
  snapshot: ({ state: { body, stance, phase, wounds, strikes } }) => ({
    keeper: { ...placed(body), stance, phase, wounds, marked: strikes.flatMap((it) => it.tiles) },
  }),
});

/** Its throne, if it has one, or else the farthest from the heroes' start that is clear of the edges. */
function lairOf({ board: { maze, outdoors, heroStarts, farthestTile } }: World): Tile {
  const distanceTo = (tile: Tile): number =>
    gridDistance(pointAt(maze, tile), pointAt(maze, heroStarts[0]!));
  const [inland] = outdoors
    .filter((tile) => {
      const { x, y } = pointAt(maze, tile);
      return Math.min(x, y, maze.width - 1 - x, maze.height - 1 - y) >= ROOM;
    })
    .sort((a, b) => distanceTo(b) - distanceTo(a));
  return landmarks(maze, TILE.king)[0] ?? inland ?? farthestTile;
}

function goOn(self: Keeper): void {
  const { world, state } = self;
  const { stance, since, until, from, to, body } = state;
  if (stance === 'travelling') {
    const share =
      until > since ? Math.max(0, Math.min(1, (world.clock - since) / (until - since))) : 1;
    body.x = from.x + Math.round((to.x - from.x) * share);
    body.y = from.y + Math.round((to.y - from.y) * share);
  }
  if (world.clock < until) return;
  if (stance === 'reeling') enrageIfBroken(self);
  for (const act of world.schedule.afterStance ?? []) act(stance);
}

function attackIfDue(self: Keeper): void {
  const { world, state } = self;
  if (world.clock < state.attacksAt || (state.stance !== 'hunting' && state.stance !== 'lurking'))
    return;
  const { attack, attackTicks } = phaseOf(self);
  state.attacksAt = world.clock + attackTicks;
  warnOf(self, ATTACKS[attack](world, pick(world.random, world.heroes)));
}

function keepSomeDark({ world }: Keeper): void {
  if (world.clock % MOST_LIT.everyTicks !== 0) return;
  const rings = RINGS.of(world);
  const lit = litBlocks(rings);
  if (lit.length > percentOf(blocksOf(world.board).all.length, MOST_LIT.percent))
    putOut(rings, lit.slice(0, 1));
}

function harm(self: Keeper): void {
  const { world, tuning, state } = self;
  state.strikes = state.strikes.filter(({ burnsAt }) => world.clock < burnsAt + tuning.burnTicks);
  for (const { tiles, burnsAt } of state.strikes.filter((it) => isBurning(world, it))) {
    if (world.clock === burnsAt) world.events.push({ type: 'keeper-struck', tiles });
    strikeDown(world, tiles);
  }
  if (!isDeadly(self)) return;
  for (const hero of world.heroes)
    if (touches(world, hero, state.body)) hitHero(world, hero, 'keeper');
}
