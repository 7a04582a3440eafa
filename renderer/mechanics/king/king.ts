/**
 * The objective of felling the Hollow King, who never leaves his throne. Only saved wisps hurt him,
 * and his fire spares nobody.
 */
import { hasAny, landmarks } from '../../maze/landmarks';
import { TILE, type Maze, type Tile } from '../../maze/maze';
import { pick } from '../../maze/random';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf } from '../../rules/movement';
import { layFood } from '../../rules/pickups';
import { award } from '../../rules/score';
import { percentOf, seconds } from '../../rules/units';
import { stopTime, type World } from '../../rules/world';
import { ATTACKS } from '../keeper/attacks';
import { isBurning, strikeDown } from '../keeper/strikes';
import { countAbout, restock } from '../wisps/restock';
import { isPouring, WISPS } from '../wisps/wisps';
import { kingState, kingTuning, type King } from './state';

/** Without wisps and a pumpkin he could not be beaten. */
const NEEDED_TILES = [TILE.king, TILE.wisp, TILE.pumpkin];

export const KING = defineMechanic({
  id: 'king',
  tiles: [TILE.king],
  needs: [WISPS],
  tuning: kingTuning,
  usual: {
    phases: [
      { attack: 'embers', attackTicks: seconds(4), wounds: 12 },
      { attack: 'scythe', attackTicks: seconds(3.8), wounds: 14 },
      { attack: 'cross', attackTicks: seconds(4), wounds: 16 },
    ],
    warnTicks: seconds(1.5),
    burnTicks: seconds(1),
    rageTicks: seconds(1.4),
    regrowTicks: seconds(2),
    points: 5000,
    partnerPercent: 20,
  },
  state: {
    schema: kingState,
    atDusk: () => ({ phase: 0, wounds: 0, fires: [], attacksAt: 0, barrenTicks: 0 }),
  },
  fit: ({ plan: { maze }, saved, tuning: { phases }, state: { phase, fires } }) => ({
    king:
      NEEDED_TILES.every(
        (kind) => maze.tiles.includes(kind) && (saved.tiles?.includes(kind) ?? true),
      ) &&
      phase <= phases.length - Number(!['cleared', 'won'].includes(saved.phase)) &&
      fires.every(({ tiles }) => tiles.every((tile) => tile < maze.tiles.length)),
  }),
  on: {
    atLineUp: calm,
    whilePlaying(self) {
      if (!isPouring(self.world) && isBroken(self)) return endPhase(self);
      restockForParty(self);
      attackIfDue(self);
      growPumpkinIfNeeded(self);
      burn(self);
    },
    isMet: hasFallen,
    // Wisps go on pouring through a freeze.
    afterTick(self) {
      const { world, state } = self;
      const count = world.events.filter(({ type }) => type === 'wisp-saved').length;
      if (count === 0 || hasFallen(self)) return;
      state.wounds += count;
      world.events.push({ type: 'king-hurt', tile: throneOf(world) });
    },

    show({ state }, { marked }) {
      for (const { tiles } of state.fires) marked.push(...tiles);
    },
    lure(self, lures) {
      lures.toBank = woundsNeeded(self, self.state.phase) - self.state.wounds;
    },
  },
});

export function canReignIn(maze: Maze): boolean {
  return NEEDED_TILES.every((kind) => hasAny(maze, [kind]));
}

export function throneOf({ board }: World): Tile {
  return landmarks(board.maze, TILE.king)[0]!;
}

export function hasFallen({ tuning, state }: King): boolean {
  return state.phase === tuning.phases.length;
}

/** To end a phase. A small maze has only so many to give, and a party needs more. */
export function woundsNeeded({ world, tuning }: King, phase: number): number {
  const beds = landmarks(world.board.maze, TILE.wisp);
  const alone = Math.min(tuning.phases[phase]?.wounds ?? 0, beds.length);
  return percentOf(alone, 100 + (world.heroes.length - 1) * (tuning.partnerPercent ?? 0));
}

/** Wounded enough for this phase to end, as soon as no more wisps are pouring. */
export function isBroken(self: King): boolean {
  const { wounds, phase } = self.state;
  return wounds > 0 && wounds >= woundsNeeded(self, phase);
}

function calm({ world, tuning, state }: King): void {
  const phase = tuning.phases[state.phase];
  if (phase) Object.assign(state, { fires: [], attacksAt: world.clock + phase.attackTicks });
}

/** A party may need more wisps than the maze holds at one time. */
function restockForParty(self: King): void {
  const { world, tuning, state } = self;
  if (world.heroes.length === 1 || isPouring(world) || tuning.partnerPercent === null) return;
  const about = countAbout(WISPS.of(world));
  const isShort = about < woundsNeeded(self, state.phase) - state.wounds;
  if (!isShort || 2 * about > landmarks(world.board.maze, TILE.wisp).length) return;
  restock(world);
  world.events.push({ type: 'maze-restocked' });
}

function attackIfDue({ world, tuning, state }: King): void {
  const phase = tuning.phases[state.phase];
  if (!phase || world.clock < state.attacksAt) return;
  state.attacksAt = world.clock + phase.attackTicks;
  const tiles = [...new Set(ATTACKS[phase.attack](world, pick(world.random, world.heroes)))];
  state.fires.push({ tiles, burnsAt: world.clock + tuning.warnTicks });
  world.events.push({ type: 'king-warned', tile: throneOf(world) });
}

function burn({ world, tuning, state }: King): void {
  state.fires = state.fires.filter(({ burnsAt }) => world.clock < burnsAt + tuning.burnTicks);
  for (const { tiles, burnsAt } of state.fires.filter((fire) => isBurning(world, fire))) {
    if (world.clock === burnsAt) world.events.push({ type: 'king-struck', tiles });
    strikeDown(world, tiles);
  }
}

function growPumpkinIfNeeded({ world, tuning, state }: King): void {
  const { lines } = WISPS.of(world).state;
  const hasWisps = lines.some(({ leader, members }) => leader === 'hero' && members.length > 0);
  state.barrenTicks = hasWisps && !world.food.includes(TILE.pumpkin) ? state.barrenTicks + 1 : 0;
  if (state.barrenTicks <= tuning.regrowTicks) return;
  const tile = pick(world.random, landmarks(world.board.maze, TILE.pumpkin));
  layFood(world, tile, TILE.pumpkin);
  world.events.push({ type: 'pumpkin-regrown', tile });
}

/** Wounds beyond what a phase needs count towards the next, but no phase is skipped. */
function endPhase(self: King): void {
  const { world, tuning, state } = self;
  const spare = state.wounds - woundsNeeded(self, state.phase++);
  state.fires = [];
  if (hasFallen(self)) return fall(self);
  state.wounds = Math.min(spare, woundsNeeded(self, state.phase) - 1);
  restock(world);
  calm(self);
  stopTime(world, tuning.rageTicks);
  world.events.push({ type: 'king-enraged', tile: throneOf(world) });
}

/** It frees every wisp. */
function fall({ world, tuning: { points } }: King): void {
  const [tile, { state }] = [throneOf(world), WISPS.of(world)];
  for (const wisp of state.wisps)
    Object.assign(wisp, centreOf(world.board.maze, tile), { state: 'saved' });
  state.lines = [];
  for (const hero of world.heroes) award(world, hero, Math.floor(points / world.heroes.length));
  world.events.push({ type: 'king-fell', tile, points });
}
