/** Who holds which block, and what it pays. A block is lit for just as long as somebody holds it. */
import { blockAt, blocksOf, type Block } from '../../maze/blocks';
import type { Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import { awardTo } from '../../rules/score';
import { putOut } from '../rings/light';
import { RINGS } from '../rings/rings';
import { chasersOf } from '../tag/state';
import type { Claim, Turf } from './state';

export function blockOf({ world }: Turf, first: Tile): Block {
  return blockAt(blocksOf(world.board), first)!;
}

export function claimOn({ state }: Turf, first: Tile): Claim | undefined {
  return state.claims.find(({ block }) => block === first);
}

export function claimsOf({ state }: Turf, seat: Seat): Claim[] {
  return state.claims.filter((it) => it.seat === seat);
}

/** What everything that ground pays is multiplied by. */
export function stakesOf({ world, tuning }: Turf): number {
  return 1 + Math.floor(world.clock / tuning.raiseTicks);
}

/** Every second. It goes by the block's size. */
function rentOf(self: Turf, { block, times }: Claim): number {
  const plain = Math.ceil((blockOf(self, block).tiles.length * self.tuning.rent) / 100);
  return stakesOf(self) * times * plain;
}

export function incomeOf(self: Turf, seat: Seat): number {
  return claimsOf(self, seat).reduce((sum, claim) => sum + rentOf(self, claim), 0);
}

export function payRents(self: Turf): void {
  for (const claim of self.state.claims) awardTo(self.world, claim.seat, rentOf(self, claim));
}

export function claimRinged(self: Turf): void {
  for (const event of self.world.events) {
    if (event.type !== 'ring-closed') continue;
    const times = event.blocks.length > 1 ? self.tuning.clusterTimes : 1;
    for (const block of event.blocks) grant(self, block, event.seat, times);
  }
}

/** A bitten ghost hands the hero the block that it has held longest. */
export function seizeFromBitten(self: Turf): void {
  const { world } = self;
  // A tag renumbers the ghosts, and a hero who is caught in the act gains nothing.
  const lastTag = world.events.findLastIndex(({ type }) => type === 'hero-tagged');
  for (const event of world.events.slice(lastTag + 1)) {
    if (event.type !== 'ghost-bitten') continue;
    const [claim] = claimsOf(self, chasersOf(world)[event.ghost]!.seat);
    if (claim) grant(self, claim.block, event.seat, 1);
  }
}

function grant(self: Turf, block: Tile, seat: Seat, times: number): void {
  const { world, state } = self;
  const old = claimOn(self, block);
  state.claims = state.claims.filter((it) => it !== old);
  const claim = { block, seat, times, since: world.clock, candles: [] };
  state.claims.push(claim);
  world.events.push({ type: 'block-claimed', seat, block, rent: rentOf(self, claim) });
  if (old) world.events.push({ type: 'block-taken', from: old.seat, block });
}

/** They go dark, and are nobody's. */
export function forfeit(self: Turf, claims: readonly Claim[]): void {
  if (claims.length === 0) return;
  self.state.claims = self.state.claims.filter((it) => !claims.includes(it));
  putOut(
    RINGS.of(self.world),
    claims.map(({ block }) => blockOf(self, block)),
  );
}
