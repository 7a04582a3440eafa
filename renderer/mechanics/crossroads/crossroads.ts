/**
 * What comes between two nights: a card to pick, what else the road promised, and the road on. The night
 * waits on its last tick, and each pick takes one more. The mode's course plans the road that was taken.
 */
import { pickedIn, PICKS } from '../../rules/command';
import { defineMechanic, plannedTuning } from '../../rules/mechanic';
import { awardLives } from '../../rules/score';
import { HAND } from '../cards/cards';
import { giveUp, improve, take } from '../cards/holdings';
import { PURSE } from '../purse/purse';
import { dealWares, levelInPlaceOf, nameOf, offerAt, treatsIn } from './offers';
import {
  crossroadsState,
  crossroadsTuning,
  type Choice,
  type Crossroads,
  type Stop,
  type Ware,
} from './state';

export const CROSSROADS = defineMechanic({
  id: 'crossroads',
  isLeading: true,
  needs: [HAND, PURSE],
  actions: PICKS,
  tuning: crossroadsTuning,
  usual: {
    road: { night: 1, place: 'graveyard', errand: 'gather', danger: 1, reward: {} },
    roads: [],
    slots: 5,
    prizes: [],
    stock: [],
    curses: [],
    level: 1,
    prices: { card: 150, improvement: 150, life: 300, lifeRise: 150, pass: 40 },
  },
  state: {
    schema: crossroadsState,
    atDusk: (world, lastNight): Crossroads['state'] => ({
      path: lastNight?.path ?? [plannedTuning(world, CROSSROADS).road],
      stops: [],
      wares: [],
      wanted: null,
      livesBought: lastNight?.livesBought ?? 0,
      hasBoughtLife: false,
    }),
  },
  fit({ plan, tuning: { prizes, stock, curses, roads }, state: { stops, wares, wanted } }) {
    const { numbers } = HAND.tuningIn(plan)!;
    const shown = [...wares, ...(wanted ? [wanted] : [])].flatMap((it) => [
      it.card,
      it.curse ?? [],
    ]);
    return {
      wares: [prizes, stock, curses, ...shown].flat().every((it) => Object.hasOwn(numbers, it)),
      stops: roads.length > 0 || stops.length === 0,
    };
  },
  on: {
    onCleared: arrive,
    beforeTick(self, commands) {
      const choice = self.state.stops.length > 0 && pickedIn(commands, offerAt(self));
      if (choice) make(self, choice);
      return commands;
    },
    afterFanfare: ({ tuning, state }) =>
      tuning.roads.length === 0 ? 'won' : state.stops.length > 0 ? 'wait' : undefined,
  },
  snapshot: (self) => ({
    offer: offerAt(self).map(nameOf),
    choices: JSON.parse(JSON.stringify(offerAt(self))),
  }),
});

function arrive(self: Crossroads): void {
  const { world, tuning, state } = self;
  if (tuning.roads.length === 0) return;
  const { improvements = 0, lives = 0, wisps = 0, hasPedlar } = tuning.road.reward;
  if (lives > 0) awardLives(world, lives);
  PURSE.of(world).state.wisps += wisps;
  state.stops = [
    'prize',
    ...Array<Stop>(improvements).fill('improvement'),
    ...(hasPedlar ? ['pedlar' as const] : []),
    'roads',
  ];
  state.wares = dealWares(self, 'prize');
}

function goOn(self: Crossroads): void {
  const { state } = self;
  state.stops.shift();
  state.wares = dealWares(self, state.stops[0]);
}

function make(self: Crossroads, choice: Choice): void {
  const { world, tuning, state } = self;
  const [cards, purse] = [HAND.of(world), PURSE.of(world).state];
  const { wanted } = state;
  state.wanted = null;
  world.events.push({ type: 'choice-made', choice });
  switch (choice.type) {
    case 'card': {
      const { type: _, ...ware } = choice;
      if (treatsIn(self).length < tuning.slots) return buy(self, ware);
      state.wanted = ware;
      return;
    }
    case 'give-up': {
      const level = levelInPlaceOf(self, wanted!, choice.card);
      giveUp(cards, choice.card);
      return buy(self, { ...wanted!, level });
    }
    case 'back':
      return;
    case 'improve':
      purse.wisps -= choice.price;
      improve(cards, choice.card);
      return goOnUnlessShopping(self);
    case 'life':
      purse.wisps -= choice.price;
      world.lives++;
      Object.assign(state, { livesBought: state.livesBought + 1, hasBoughtLife: true });
      return;
    case 'pass':
      purse.wisps += choice.wisps;
      return goOn(self);
    case 'road':
      state.path.push(choice.road);
      return goOn(self);
  }
}

function buy(self: Crossroads, { card, level, price, curse }: Ware): void {
  const { world, state } = self;
  const purse = PURSE.of(world).state;
  purse.wisps = Math.max(0, purse.wisps - price);
  take(HAND.of(world), card, level);
  if (curse) take(HAND.of(world), curse);
  state.wares = state.wares.filter((it) => it.card !== card);
  goOnUnlessShopping(self);
}

function goOnUnlessShopping(self: Crossroads): void {
  if (self.state.stops[0] !== 'pedlar') goOn(self);
}
