/** Rings in a row multiply. Saving the line pays them all again; a theft or a catch forfeits that. */
import type { Seat } from '../../rules/command';
import { award, awardTo } from '../../rules/score';
import type { Chain, Ringing, Rings } from './state';

export const noChain = (): Chain => ({ links: 0, owed: 0 });

export function multipleAt({ tuning }: Rings, links: number): number {
  return Math.min(links, tuning.mostLinks);
}

/** Returns what the ring paid. */
export function addLink(self: Rings, ring: Ringing, worth: number): number {
  const { hero } = ring;
  const chain = self.state.chains[hero.seat]!;
  const plain = worth * multipleAt(self, ++chain.links);
  const points =
    self.world.schedule.raisesRing?.reduce((sum, act) => act(sum, ring), plain) ?? plain;
  if (chain.links <= (self.tuning.owedLinks ?? Infinity)) chain.owed += points;
  award(self.world, hero, points);
  return points;
}

export function endChain(self: Rings, seat: Seat, type: 'chain-paid' | 'chain-broken'): void {
  const { world, state } = self;
  const { links, owed: points } = state.chains[seat]!;
  if (links === 0) return;
  state.chains[seat] = noChain();
  const hero = world.heroes.find((it) => it.seat === seat);
  if (!hero) return;
  world.events.push({ type, seat, at: { x: hero.x, y: hero.y }, links, points });
  if (type === 'chain-paid') awardTo(world, seat, points);
}

/** In the order that things happened, so a chain that was paid is not broken in the same tick. */
export function settleChains(self: Rings): void {
  for (const event of self.world.events) {
    if (event.type === 'pumpkin-eaten') endChain(self, event.seat, 'chain-paid');
    if (
      event.type === 'hero-caught' ||
      (event.type === 'wisps-stolen' && !isKept(self, event.seat))
    )
      endChain(self, event.seat, 'chain-broken');
  }
}

function isKept({ world, state }: Rings, seat: Seat): boolean {
  return (
    state.chains[seat]!.links > 0 &&
    (world.schedule.keepsChain?.some((keeps) => keeps(seat)) ?? false)
  );
}
