/** Whose turn it is to act, and who gets the credit. */
import type { Card, Held } from './card';
import { CARDS, holding, inPlay, type CardName } from './deck';
import type { Cards } from './state';

export function areAsleep({ world, tuning: { wakefulTicks }, state }: Cards): boolean {
  return wakefulTicks !== null && world.clock - state.duskAt >= wakefulTicks;
}

/** Those in play that act at that moment. What they have done to the tuning holds even while they sleep. */
export function actingAt(self: Cards, moment: keyof Card): CardName[] {
  return areAsleep(self) ? [] : inPlay(self).filter((name) => CARDS[name][moment]);
}

export function credit({ world }: Cards, card: CardName, points = 0): void {
  world.events.push({ type: 'card-acted', card, points });
}

/** Returns whether the card did anything, and gives it the credit for that. */
export function play(
  self: Cards,
  name: CardName,
  act: (card: Card, held: Held) => boolean | void,
): boolean {
  const { world } = self;
  const [score, events] = [world.score, world.events.length];
  const hasActed =
    act(CARDS[name], holding(self, name)) || world.score > score || world.events.length > events;
  if (hasActed) credit(self, name, world.score - score);
  return hasActed;
}
