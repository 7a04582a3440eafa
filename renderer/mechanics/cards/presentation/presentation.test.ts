import { expect, test } from 'vitest';
import { recordRun } from '../../../../tests/support/endless';
import { artIn } from '../../../art/library';
import { HERO_NAMES, HEROES } from '../../../modes/endless/heroes';
import { translator } from '../../../text/translator';
import { helpOf } from '../../presentation/help';
import { SHOWINGS } from '../../presentation/registry';
import { showingsIn } from '../../presentation/showing';
import { lengthOfLine, spendFromTail } from '../../wisps/lines';
import { WISPS } from '../../wisps/wisps';
import { HAND } from '../cards';
import { conjure } from '../deeds';
import { costOf } from '../special';
import { CARDS_SHOWING } from '.';
import { atWork, priceOfSpecial } from './at-work';
import { propOf } from './heroes';

const begun = (wishes = {}) => HAND.of(recordRun(wishes, ({ phase }) => phase === 'playing').game);

test.each(HERO_NAMES)('the %s has a prop, and a button named for the Special', (hero) => {
  const cards = begun({ options: { hero } });
  expect(artIn('cards')).toContain(propOf(cards));
  expect(CARDS_SHOWING.special(cards).name).toBe(`card.${HEROES[hero].special}`);
});

test('a Special looks and sounds ready only while the line can pay for it', () => {
  const cards = begun();
  const { world } = cards;
  const [hero] = world.heroes;
  const signs = () => [
    CARDS_SHOWING.special(cards).isReady(0),
    priceOfSpecial(world, 0),
    CARDS_SHOWING.vary(cards, { type: 'special-ready', seat: 0, at: hero })?.effect,
  ];
  conjure(cards, hero, costOf(cards));
  expect(signs()).toEqual([true, costOf(cards), 'special-ready']);
  spendFromTail(WISPS.of(world), hero, lengthOfLine(WISPS.of(world), 0) - costOf(cards) + 1);
  expect(signs()).toEqual([false, 0, undefined]);
});

test('a card that is asleep is not shown at work', () => {
  const cards = begun({ hand: ['fangs'] });
  expect(atWork(cards, 'fangs')).toBeDefined();
  cards.world.clock += cards.tuning.wakefulTicks;
  expect(atWork(cards, 'fangs')).toBeUndefined();
});

test('Arcade’s dash is neither taught nor explained in a run', () => {
  const { world } = begun();
  const lessons = showingsIn(SHOWINGS, world).flatMap(([it]) => it.lessons ?? []);
  expect(lessons.map(({ id }) => id)).not.toContain('dash');
  const help = helpOf(SHOWINGS, translator('en'), world);
  expect(help.filter(({ text }) => /^dash/i.test(text))).toEqual([]);
});
