/**
 * A ghost's reason to leave the chase. Candles come up at the corners of a block that is far from the hero,
 * and is the richest player's. Each pays the ghost who blows it out, and with the last the block goes dark.
 */
import type { Block } from '../../maze/blocks';
import type { Tile } from '../../maze/maze';
import { isDangerous } from '../../rules/collisions';
import { centreOf, tileAt } from '../../rules/movement';
import { awardTo } from '../../rules/score';
import { squaredDistance } from '../../rules/targets';
import { chasersOf, type Chaser } from '../tag/state';
import { blockOf, claimsOf, forfeit, incomeOf, stakesOf } from './claims';
import { LONGEST_CANDLED_RIM, type Claim, type Turf } from './state';

function cornersOf({ rim }: Block): Tile[] {
  return rim.filter((tile, i) => tile - rim.at(i - 1)! !== rim[(i + 1) % rim.length]! - tile);
}

export function candled({ state }: Turf): Claim[] {
  return state.claims.filter(({ candles }) => candles.length > 0);
}

/** All that is still to be had there. */
export function prizeOf(self: Turf, { candles }: Claim): number {
  const { candlePoints, lastCandlePoints } = self.tuning;
  return stakesOf(self) * (candles.length * candlePoints + lastCandlePoints);
}

/** Nobody blows out their own, so a lone ghost's blocks have nothing to fear. */
function isAtRisk({ world }: Turf, { seat }: Claim): boolean {
  return world.ghosts.some((ghost) => ghost.seat !== seat);
}

export function tendCandles(self: Turf): void {
  const { world, tuning } = self;
  for (const claim of candled(self))
    if (world.clock >= claim.since + tuning.burnTicks || !isAtRisk(self, claim)) claim.candles = [];
  if (world.clock % tuning.candleTicks === 0 && candled(self).length < tuning.mostCandled)
    lightCandles(self);
  // They take turns to go first, as they do in moving.
  const ghosts = chasersOf(world);
  for (let turn = 0; turn < ghosts.length; turn++)
    blow(self, ghosts[(world.clock + turn) % ghosts.length]!);
}

function lightCandles(self: Turf): void {
  const { world, tuning, state } = self;
  const incomes = world.players.map((_, seat) => incomeOf(self, seat));
  const distanceTo = ({ block }: Claim): number =>
    squaredDistance(centreOf(world.board.maze, block), world.heroes[0]!);
  const [claim] = state.claims
    .filter(
      (it) =>
        it.candles.length === 0 &&
        world.clock >= it.since + tuning.freshTicks &&
        isAtRisk(self, it) &&
        claimsOf(self, it.seat).length > tuning.sparedBlocks &&
        blockOf(self, it.block).rim.length <= LONGEST_CANDLED_RIM,
    )
    .sort((a, b) => incomes[b.seat]! - incomes[a.seat]! || distanceTo(b) - distanceTo(a));
  if (!claim) return;
  claim.candles = cornersOf(blockOf(self, claim.block));
  claim.since = world.clock;
  world.events.push({ type: 'candles-lit', block: claim.block });
}

function blow(self: Turf, ghost: Chaser): void {
  if (!isDangerous(ghost)) return;
  const { world, tuning } = self;
  const [{ seat }, tile] = [ghost, tileAt(world.board.maze, ghost)];
  for (const claim of self.state.claims) {
    if (claim.seat === seat || !claim.candles.includes(tile)) continue;
    claim.candles = claim.candles.filter((it) => it !== tile);
    const [{ seat: from, block }, left] = [claim, claim.candles.length];
    const points =
      stakesOf(self) * (tuning.candlePoints + (left === 0 ? tuning.lastCandlePoints : 0));
    awardTo(world, seat, points);
    const at = centreOf(world.board.maze, tile);
    world.events.push({ type: 'candle-blown', seat, from, block, at, left, points });
    if (left === 0) forfeit(self, [claim]);
  }
}
