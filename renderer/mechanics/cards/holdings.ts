/** How a hand changes, between nights. A card begins to act at the next dusk. */
import { CARDS, levelOf, type CardName } from './deck';
import type { Cards } from './state';

export function take({ world, state }: Cards, name: CardName, level = 1): void {
  state.hand.push(name);
  if (level > 1) state.levels[name] = level;
  const { memory } = CARDS[name];
  if (memory) state.memories[name] = memory.fresh();
  world.events.push({ type: 'card-taken', card: name });
}

export function giveUp({ state }: Cards, name: CardName): void {
  state.hand = state.hand.filter((it) => it !== name);
  delete state.levels[name];
  delete state.memories[name];
}

export function improve(self: Cards, name: CardName): void {
  self.state.levels[name] = levelOf(self, name) + 1;
}
