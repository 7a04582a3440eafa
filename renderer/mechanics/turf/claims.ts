/** Who holds which block, and what it pays. A block is lit for just as long as somebody holds it. */
import { blockAt, blocksOf, type Block } from '../../maze/blocks';
import type { Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import { awardTo } from '../../rules/score';
import { putOut } from '../rings/light';
import { RINGS } from '../rings/rings';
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
export function rentOf(self: Turf, first: Tile): number {
  return stakesOf(self) * Math.ceil((blockOf(self, first).tiles.length * self.tuning.rent) / 100);
}

export function incomeOf(self: Turf, seat: Seat): number {
  return claimsOf(self, seat).reduce((sum, { block }) => sum + rentOf(self, block), 0);
}

export function payRents(self: Turf): void {
  for (const { seat, block } of self.state.claims) awardTo(self.world, seat, rentOf(self, block));
}

export function claimRinged(self: Turf): void {
  const { world, state } = self;
  for (const event of world.events) {
    if (event.type !== 'ring-closed') continue;
    const { seat } = event;
    for (const block of event.blocks) {
      const old = claimOn(self, block);
      state.claims = state.claims.filter((it) => it !== old);
      state.claims.push({ block, seat, since: world.clock, candles: [] });
      world.events.push({ type: 'block-claimed', seat, block });
      if (old) world.events.push({ type: 'block-taken', from: old.seat, block });
    }
  }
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
