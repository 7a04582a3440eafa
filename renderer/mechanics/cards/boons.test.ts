import { describe, expect, test } from 'vitest';
import {
  biteOne,
  bittenIn,
  countOf,
  proveCards,
  rimsOf,
  ring,
  saveLine,
  streetWith,
  ticksUntil,
  wait,
} from '../../../tests/support/cards';
import { until } from '../../../tests/support/games';
import { standHero } from '../../../tests/support/keepers';
import { giveWisps, walk } from '../../../tests/support/rings';
import { hitHero } from '../../rules/collisions';
import { clearNight } from '../../rules/tick';
import { seconds } from '../../rules/units';
import { BOONS, shareCharged } from './boons';
import { KINDS, levelsOf } from './card';
import { HAND } from './cards';
import { boonOf, heldIn, inPlay, isBoon, levelOf, treatsOf } from './deck';

/** Does it over again until the hero has a shield. Returns all that `earn` said that it came to, and its last. */
function untilShielded(game, earn) {
  let [total, last] = [0, 0];
  for (let turn = 0; turn < 500 && !game.heroes[0].isTough; turn++) total += last = earn(turn);
  return { total, last };
}

/** A boon's level comes of the treats held, which would do things of their own. So it is given those numbers. */
const alone = (name, numbers) => ({ numbers: { ...HAND.usual.numbers, [name]: [numbers] } });

const shieldsAt = (situation, earn) => ({
  'becomes a shield when it is full, and no sooner'({ takes }, { name, street }) {
    const game = street({ cards: alone(name, { takes }), ...situation(takes) });
    const { total, last } = untilShielded(game, (turn) => earn(game, turn));
    expect(total).toBeGreaterThanOrEqual(takes);
    expect(total - last).toBeLessThan(takes);
  },
});

proveCards(BOONS, {
  'halo-boon': shieldsAt(
    (takes) => ({ rims: rimsOf(Math.ceil(takes / 12)) }),
    (game, block) => ring(game, block).loop.length,
  ),

  'chain-boon': shieldsAt(
    (takes) => ({ rims: rimsOf(takes) }),
    (game, block) => ring(game, block).links,
  ),

  'ground-boon': {
    'becomes a shield after so long on hallowed ground'({ takesTicks }, { name, street }) {
      const game = street({ rims: [12], cards: alone(name, { takesTicks }) });
      wait(game, takesTicks);
      ring(game);
      const left = ticksUntil(game, 'shield-raised');
      expect(left).toBeLessThanOrEqual(takesTicks);
      expect(left).toBeGreaterThan(takesTicks - seconds(0.2));
    },
  },

  'bite-boon': shieldsAt(
    () => ({}),
    (game) => bittenIn(biteOne(game)).length,
  ),

  'plunder-boon': shieldsAt(
    () => ({}),
    (game) => {
      standHero(game, [1, 1]);
      giveWisps(game, 1);
      return countOf(saveLine(game), 'wisp-saved');
    },
  ),

  'speed-boon': shieldsAt(
    (takes) => ({ road: '.'.repeat(takes) }),
    (game) => countOf(walk(game, 'r'), 'sweet-eaten'),
  ),
});

describe('a meter', () => {
  const [{ takes }] = levelsOf(BOONS['bite-boon']);
  const chargeIn = (game) => shareCharged(heldIn(HAND.of(game), 'bite-boon'));
  const hit = (game) => (hitHero(game, game.heroes[0], 'ghost'), game.events.at(-1).type);

  test('fills no further behind a shield, which takes one hit', () => {
    const game = streetWith({ 'bite-boon': 1 });
    for (let i = 0; i <= takes; i++) biteOne(game);
    expect([chargeIn(game), hit(game), game.heroes[0].isTough]).toEqual([
      0,
      'hero-shrugged',
      false,
    ]);
  });

  test('outlives a death, and not the night', () => {
    const game = streetWith({ 'bite-boon': 1 });
    biteOne(game);
    expect(hit(game)).toBe('hero-caught');
    wait(game, 1);
    expect(chargeIn(game)).toBe(1 / takes);
    clearNight(game);
    until(game, () => game.night === 2);
    expect(chargeIn(game)).toBe(0);
  });
});

test.each(KINDS)('a set of %s treats earns its boon, and each one more improves that', (kind) => {
  const { setSize } = HAND.usual;
  const levels = [-1, 0, 1, 2, 3].map((more) => {
    const hand = treatsOf(kind).slice(0, setSize + more);
    const dealt = Object.fromEntries(hand.map((name) => [name, 1]));
    const cards = HAND.of(streetWith(dealt, { cards: { setSize } }));
    return inPlay(cards)
      .filter(isBoon)
      .map((name) => `${name} ${levelOf(cards, name)}`)
      .join();
  });
  expect(levels).toEqual(['', ...[1, 2, 3, 3].map((level) => `${boonOf(kind)} ${level}`)]);
});
