/** What there is to pick from at each stop. It all follows from the plan and the hand, with no luck of its own. */
import { isLastTickOfNight } from '../../rules/nights';
import { percentOf } from '../../rules/units';
import { HAND } from '../cards/cards';
import {
  handOf,
  inPlay,
  isSpecial,
  kindOf,
  levelOf,
  mostLevelOf,
  numbersOf,
  type CardName,
} from '../cards/deck';
import { wispsInPurse } from '../purse/purse';
import type { Choice, Crossroads, Road, Stop, Ware } from './state';

const CARDS_DEALT = 3;

/** Those of the hand that take a slot. */
export function treatsIn({ world }: Crossroads): CardName[] {
  return handOf(HAND.of(world)).filter(kindOf);
}

function improvableIn({ world }: Crossroads): CardName[] {
  const cards = HAND.of(world);
  return [...new Set(inPlay(cards))].filter(
    (it) => (kindOf(it) || isSpecial(it)) && levelOf(cards, it) < mostLevelOf(cards, it),
  );
}

function priced({ world }: Crossroads, asked: number): number {
  const cards = HAND.of(world);
  return handOf(cards).reduce(
    (sum, name) => percentOf(sum, Math.max(0, 100 - (numbersOf(cards, name).discountPercent ?? 0))),
    asked,
  );
}

/** A card takes over the improvements of the one that it replaces, or no late offer would be worth a look. */
export function levelInPlaceOf({ world }: Crossroads, ware: Ware, given: CardName): number {
  const cards = HAND.of(world);
  return Math.min(mostLevelOf(cards, ware.card), Math.max(ware.level, levelOf(cards, given)));
}

/** With no promise that this hand could not take up. An improvement that it has no use for is paid in wisps. */
function fitted(self: Crossroads, road: Road): Road {
  const { prizes, prices } = self.tuning;
  const cards = HAND.of(self.world);
  const { kind, improvements = 0, wisps = 0, ...rest } = road.reward;
  const isLeft = (it: CardName): boolean => kindOf(it) === kind && !handOf(cards).includes(it);
  const room = improvableIn(self).reduce(
    (sum, it) => sum + mostLevelOf(cards, it) - levelOf(cards, it),
    0,
  );
  const usable = Math.min(improvements, room);
  const paid = wisps + (improvements - usable) * prices.improvement;
  const reward = {
    ...rest,
    ...((prizes as CardName[]).some(isLeft) && { kind }),
    ...(usable > 0 && { improvements: usable }),
    ...(paid > 0 && { wisps: paid }),
  };
  return { ...road, reward };
}

/** As a stop begins. */
export function dealWares(self: Crossroads, stop: Stop | undefined): Ware[] {
  const { road, prizes, stock, curses, level, prices } = self.tuning;
  const cards = HAND.of(self.world);
  const notHeld = (names: string[]) =>
    (names as CardName[]).filter((it) => !handOf(cards).includes(it));
  const ware = (card: CardName, at: number, price = 0): Ware => ({
    card,
    level: Math.min(at, mostLevelOf(cards, card)),
    price,
  });
  if (stop === 'prize') {
    const { kind, isPolished = false } = road.reward;
    const promised = notHeld(prizes).filter((it) => kindOf(it) === kind);
    const dealt = [...new Set([...promised, ...notHeld(prizes)])].slice(0, CARDS_DEALT);
    return dealt.map((card) => ware(card, level + Number(isPolished)));
  }
  if (stop !== 'pedlar') return [];
  const [[cursed, ...others], [curse]] = [notHeld(stock), notHeld(curses)];
  return [
    ...others.slice(0, CARDS_DEALT).map((card) => ware(card, level, prices.card)),
    ...(cursed && curse ? [{ ...ware(cursed, Infinity), curse }] : []),
  ];
}

/** All that is on show, whether the purse will stretch to it or not. Empty unless the next tick picks. */
export function choicesAt(self: Crossroads): Choice[] {
  const { world, tuning, state } = self;
  const [stop] = state.stops;
  if (!stop || !isLastTickOfNight(world)) return [];
  if (state.wanted)
    return [
      ...treatsIn(self).map((card) => ({ type: 'give-up' as const, card })),
      { type: 'back' },
    ];

  const { improvement, life, lifeRise, pass } = tuning.prices;
  const cards = state.wares.map((it): Choice => ({
    ...it,
    type: 'card',
    price: priced(self, it.price),
  }));
  const improvements = (each: number): Choice[] =>
    improvableIn(self).map((card) => ({
      type: 'improve',
      card,
      price: priced(self, each * levelOf(HAND.of(world), card)),
    }));
  const lives: Choice[] = [
    { type: 'life', price: priced(self, life + lifeRise * state.livesBought) },
  ];
  switch (stop) {
    case 'prize':
      return [...cards, { type: 'pass', wisps: pass }];
    case 'improvement':
      return [...improvements(0), { type: 'pass', wisps: pass }];
    case 'pedlar':
      return [
        ...cards,
        ...improvements(improvement),
        ...(state.hasBoughtLife ? [] : lives),
        { type: 'pass', wisps: 0 },
      ];
    case 'roads':
      return tuning.roads.map((road) => ({ type: 'road', road: fitted(self, road) }));
  }
}

function canAfford({ world }: Crossroads, choice: Choice): boolean {
  return !('price' in choice) || choice.price <= wispsInPurse(world);
}

/** A pick is a place in this. */
export function offerAt(self: Crossroads): Choice[] {
  return choicesAt(self).filter((choice) => canAfford(self, choice));
}

/** As the snapshot's `offer` has it. A card is its id alone. */
export function nameOf(choice: Choice): string {
  if (choice.type === 'card') return choice.card;
  if (choice.type === 'road') return `road:${choice.road.place}:${choice.road.errand}`;
  return 'card' in choice ? `${choice.type}:${choice.card}` : choice.type;
}
