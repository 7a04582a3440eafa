import { describe, expect, test } from 'vitest';
import { picking, recordRun, stopIn } from '../../../tests/support/endless';
import { until } from '../../../tests/support/games';
import { NIGHTS_AN_ACT } from '../../modes/endless/acts';
import { HERO_NAMES, HEROES } from '../../modes/endless/heroes';
import { ENDLESS } from '../../modes/endless/mode';
import { offerIn } from '../../modes/endless/offer';
import { PICKS, SPECIAL } from '../../rules/command';
import { clearNight } from '../../rules/tick';
import { resumeGame } from '../../runs/recording';
import { formatReplay, parseReplay } from '../../runs/replay-file';
import { KINDS, levelsOf, MOST_LEVEL } from '../cards/card';
import { HAND } from '../cards/cards';
import {
  boonOf,
  CARDS,
  inPlay,
  isBoon,
  isHardship,
  kindOf,
  levelOf,
  numbersOf,
  treatsOf,
} from '../cards/deck';
import { stakesOf } from '../cards/stakes';
import { wispsInPurse } from '../purse/purse';
import { CROSSROADS } from './crossroads';
import { choicesAt, nameOf } from './offers';

const { engine } = ENDLESS;
const { slots } = CROSSROADS.usual;
const RICH = 50_000;
/** One of each kind, so that they earn no boon. */
const FULL = KINDS.slice(0, slots).map((kind) => treatsOf(kind)[0]);

const at = (stop, wishes) => recordRun({ hand: [], stop, ...wishes }).game;
const handIn = (game) => HAND.of(game).state.hand;
const pricesIn = (game) => CROSSROADS.of(game).tuning.prices;
const offered = (game, type) => offerIn(game).filter((it) => it.type === type);

/** The first on offer of that type, and of that card if one is named. Returns it. */
function pick(game, type, card) {
  const isWanted = (it) => it.type === type && (card === undefined || it.card === card);
  const choice = offerIn(game).find(isWanted);
  engine.advance(game, picking(game, isWanted));
  return choice;
}

function leave(game) {
  const { night } = game;
  while (game.night === night) pick(game, stopIn(game) === 'roads' ? 'road' : 'pass');
}

function arriveAgain(game) {
  leave(game);
  clearNight(game);
  until(game, () => ENDLESS.awaitsChoice(game));
}

describe('the prize', () => {
  test('is one of three cards that are not held, and it is free', () => {
    const [top] = CROSSROADS.of(at('prize')).tuning.prizes;
    const game = at('prize', { hand: [top], purse: 5 });
    const names = offered(game, 'card').map(({ card }) => card);
    expect([new Set(names).size, names.includes(top)]).toEqual([3, false]);
    pick(game, 'card', names[2]);
    expect([handIn(game), wispsInPurse(game), stopIn(game)]).toEqual([[top, names[2]], 5, 'roads']);
  });

  test('is paid for in wisps if it is passed over', () => {
    const game = at('prize', { purse: 5 });
    pick(game, 'pass');
    expect([handIn(game), wispsInPurse(game)]).toEqual([[], 5 + pricesIn(game).pass]);
  });

  test.each(KINDS)('is of the kind that the road promised, %s, and as polished', (kind) => {
    const game = at('prize', { road: { reward: { kind, isPolished: true } } });
    const level = CROSSROADS.of(game).tuning.level + 1;
    expect(offered(game, 'card').map((it) => [kindOf(it.card), it.level])).toEqual(
      Array(3).fill([kind, level]),
    );
    const { card } = pick(game, 'card');
    expect(levelOf(HAND.of(game), card)).toBe(level);
  });

  test('is of other kinds for a hand that has all of that one', () => {
    const hand = treatsOf('chain').slice(0, slots);
    const game = at('prize', { hand, options: { deck: 1 }, road: { reward: { kind: 'chain' } } });
    expect(offered(game, 'card').filter(({ card }) => !hand.includes(card))).toHaveLength(3);
  });
});

describe('a full hand', () => {
  test('gives up a treat of its choice, whose improvements pass to the new one, and never a hardship', () => {
    const game = at('prize', { hand: [...FULL, 'rot'], levels: { [FULL[1]]: 3 } });
    const { card } = pick(game, 'card');
    expect(offerIn(game).map(nameOf)).toEqual([...FULL.map((it) => `give-up:${it}`), 'back']);
    pick(game, 'give-up', FULL[1]);
    expect(handIn(game)).toEqual([...FULL.toSpliced(1, 1), 'rot', card]);
    expect([FULL[1], card].map((it) => levelOf(HAND.of(game), it))).toEqual([1, 3]);
    expect(stopIn(game)).toBe('roads');
  });

  test('is promised no kind that it has all of, and wisps for an improvement that it cannot use', () => {
    const hand = treatsOf('chain').slice(0, slots);
    const levels = Object.fromEntries([...hand, 'dash'].map((it) => [it, MOST_LEVEL]));
    const game = at('roads', { hand, levels, options: { deck: 1 } });
    const self = CROSSROADS.of(game);
    const rewards = [{ kind: 'chain', improvements: 1, wisps: 5 }, { kind: 'bite' }];
    self.tuning = {
      ...self.tuning,
      roads: rewards.map((reward) => ({ ...self.tuning.roads[0], reward })),
    };
    expect(offered(game, 'road').map(({ road }) => road.reward)).toEqual([
      { wisps: 5 + pricesIn(game).improvement },
      { kind: 'bite' },
    ]);
  });

  test.each(['prize', 'pedlar'])('can go back, at the %s, to just what there was', (stop) => {
    const game = at(stop, { hand: FULL, purse: RICH });
    const seen = () => structuredClone([offerIn(game), handIn(game), wispsInPurse(game)]);
    const before = seen();
    pick(game, 'card');
    pick(game, 'back');
    expect(seen()).toEqual(before);
  });

  test('pays for a ware once, when it has made room', () => {
    const game = at('pedlar', { hand: FULL, purse: RICH });
    const { price } = pick(game, 'card');
    expect(wispsInPurse(game)).toBe(RICH);
    pick(game, 'give-up');
    expect([wispsInPurse(game), stopIn(game)]).toEqual([RICH - price, 'pedlar']);
  });

  test('is not made by hardships', () => {
    const game = at('prize', { hand: [...FULL.slice(1), 'rot', 'fever'] });
    const { card } = pick(game, 'card');
    expect(handIn(game)).toContain(card);
  });
});

describe('an improvement', () => {
  test('is free, for any treat or the Special, until that is at its best', () => {
    const wishes = { hand: [FULL[0], FULL[1], 'rot'], levels: { [FULL[1]]: MOST_LEVEL }, purse: 0 };
    const game = at('improvement', wishes);
    const { special } = HEROES[HERO_NAMES[0]];
    expect(offerIn(game).map(nameOf)).toEqual([`improve:${special}`, `improve:${FULL[0]}`, 'pass']);
    pick(game, 'improve', special);
    leave(game);
    expect(numbersOf(HAND.of(game), special)).toEqual(levelsOf(CARDS[special])[1]);
  });
});

describe('the pedlar', () => {
  test('shows all that he has, and offers what the purse will stretch to', () => {
    const { card } = pricesIn(at('pedlar'));
    const [short, enough] = [card - 1, card].map((purse) => at('pedlar', { purse }));
    const forSale = (game) => offered(game, 'card').filter(({ curse }) => !curse);
    expect(choicesAt(CROSSROADS.of(short))).toEqual(choicesAt(CROSSROADS.of(enough)));
    expect([forSale(short).length, forSale(enough).length]).toEqual([0, 3]);
    pick(enough, 'card');
    expect([wispsInPurse(enough), forSale(enough)]).toEqual([0, []]);
  });

  test('sells each card once, deals no other in its place, and pays nothing for leaving', () => {
    const game = at('pedlar', { purse: RICH });
    const [first, ...rest] = offered(game, 'card');
    pick(game, 'card');
    expect(offered(game, 'card')).toEqual(rest);
    pick(game, 'pass');
    expect([wispsInPurse(game), stopIn(game)]).toEqual([RICH - first.price, 'roads']);
  });

  test('asks more for a second improvement than for a first', () => {
    const game = at('pedlar', { hand: [FULL[0]], purse: RICH });
    const prices = [1, 2].map(() => pick(game, 'improve', FULL[0]).price);
    const { improvement } = pricesIn(game);
    expect(prices).toEqual([improvement, 2 * improvement]);
    expect(wispsInPurse(game)).toBe(RICH - 3 * improvement);
    expect(offerIn(game).map(nameOf)).not.toContain(`improve:${FULL[0]}`);
  });

  test('sells one life a visit, and each is dearer than the last', () => {
    const game = at('pedlar', { night: NIGHTS_AN_ACT - 2, purse: RICH, lives: 2 });
    const { life, lifeRise } = pricesIn(game);
    const before = game.lives;
    expect(pick(game, 'life').price).toBe(life);
    expect([game.lives, wispsInPurse(game)]).toEqual([before + 1, RICH - life]);
    expect(offered(game, 'life')).toEqual([]);
    arriveAgain(game);
    while (stopIn(game) !== 'pedlar') pick(game, 'pass');
    expect(offered(game, 'life')).toMatchObject([{ price: life + lifeRise }]);
  });

  test('gives his cursed ware at its best, for a hardship that is held for good', () => {
    const game = at('pedlar', { purse: 0 });
    const { card, curse, level, price } = pick(game, 'card');
    expect([level, price, isHardship(curse)]).toEqual([MOST_LEVEL, 0, true]);
    arriveAgain(game);
    expect([handIn(game), levelOf(HAND.of(game), card)]).toEqual([[card, curse], MOST_LEVEL]);
    expect(stakesOf(HAND.of(game))).toBe(100 + CARDS[curse].numbers.pays);
  });

  test('lays no curse on one who goes back from it', () => {
    const game = at('pedlar', { hand: FULL, purse: 0 });
    pick(game, 'card');
    pick(game, 'back');
    leave(game);
    expect(handIn(game)).toEqual(FULL);
  });
});

describe('a road', () => {
  test('pays its reward once, however long the choosing takes, and its stops come in order', () => {
    const reward = { lives: 2, wisps: 70, improvements: 2, hasPedlar: true };
    const [plain, game] = [{}, reward].map((it) => at('prize', { road: { reward: it } }));
    const stops = [];
    for (; stopIn(game) !== 'roads'; pick(game, 'pass')) stops.push(stopIn(game));
    leave(game);
    leave(plain);
    expect(stops).toEqual(['prize', 'improvement', 'improvement', 'pedlar']);
    expect([game.lives - plain.lives, wispsInPurse(game) - wispsInPurse(plain)]).toEqual([
      reward.lives,
      reward.wisps + 2 * pricesIn(game).pass,
    ]);
  });

  test.each([0, 1, 2])('that is taken, number %i, is the next night’s', (place) => {
    const game = at('roads');
    const { road } = offerIn(game)[place];
    engine.advance(game, [{ action: PICKS[place] }]);
    const { tuning, state } = CROSSROADS.of(game);
    expect([game.night, tuning.road, state.path.slice(1)]).toEqual([2, road, [road]]);
  });

  test('has its hardship for that night alone', () => {
    const game = at('roads', { road: { hardship: 'stragglers' } });
    expect(inPlay(HAND.of(game))).toContain('stragglers');
    leave(game);
    expect(inPlay(HAND.of(game))).not.toContain('stragglers');
  });
});

test('a boon comes with the dusk after its set is made, and goes with that after it is broken', () => {
  const [kind, ...others] = KINDS;
  const { setSize } = HAND.usual;
  const [top] = CROSSROADS.of(at('prize')).tuning.prizes.filter((it) => kindOf(it) === kind);
  const kin = treatsOf(kind).filter((it) => it !== top);
  const rest = others.slice(0, slots - setSize).map((it) => treatsOf(it)[0]);
  const game = at('prize', {
    hand: [...kin.slice(0, setSize - 1), ...rest],
    road: { reward: { kind } },
  });
  const boons = () => inPlay(HAND.of(game)).filter(isBoon);
  pick(game, 'card', top);
  expect(boons()).toEqual([]);
  while (stopIn(game) !== 'roads') pick(game, 'pass');
  engine.advance(
    game,
    picking(game, ({ road }) => road.reward.kind !== kind),
  );
  expect(boons()).toEqual([boonOf(kind)]);
  clearNight(game);
  until(game, () => ENDLESS.awaitsChoice(game));
  pick(game, 'card', offered(game, 'card').find(({ card }) => kindOf(card) !== kind).card);
  pick(game, 'give-up', top);
  leave(game);
  expect(boons()).toEqual([]);
});

describe('picking', () => {
  test.each([
    [[{ action: PICKS[2] }], 2],
    [[{}, {}, {}, { action: PICKS[1] }], 1],
    [[{}, { action: PICKS[1] }, { action: PICKS[2] }], 1],
    [[{ action: PICKS[40] }, { action: PICKS[2] }], 2],
    [[{ action: SPECIAL }], 0],
  ])('by %j takes card %i', (commands, place) => {
    const game = at('prize', { roles: Array(4).fill('hero') });
    const { card } = offerIn(game)[place];
    engine.advance(game, commands);
    expect(handIn(game)).toEqual([card]);
  });

  test('does nothing before the offer is made', () => {
    const { game } = recordRun({}, () => true);
    clearNight(game);
    while (!ENDLESS.awaitsChoice(game)) engine.advance(game, [{ action: PICKS[1] }]);
    expect([handIn(game), stopIn(game)]).toEqual([[], 'prize']);
  });

  test.each([0, RICH])('by nobody, with %i wisps, still comes to the next night', (purse) => {
    const road = { reward: { improvements: 3, hasPedlar: true } };
    const game = at('prize', { hand: FULL, purse, road });
    until(game, () => game.night === 2, null, 100);
    expect(handIn(game).filter(kindOf)).toHaveLength(slots);
  });
});

test('a run that is put down between any two picks has the same offer, and goes on alike', () => {
  const road = { reward: { improvements: 1, hasPedlar: true } };
  const { game, recorder } = recordRun({ hand: FULL, purse: RICH, road, stop: 'prize' });
  const stops = new Set();
  while (game.night === 1) {
    stops.add(stopIn(game));
    const resumed = resumeGame(parseReplay(formatReplay(recorder.upTo(game))));
    expect(offerIn(resumed)).toEqual(offerIn(game));
    recorder.advance(game, []);
    engine.advance(resumed, []);
    expect(engine.save(resumed)).toEqual(engine.save(game));
  }
  expect([...stops]).toEqual(['prize', 'improvement', 'pedlar', 'roads']);
});
