import { describe, expect, test } from 'vitest';
import { seconds } from '../../../rules/units';
import { LANGUAGES } from '../../../text/languages';
import { stringsOf, translator } from '../../../text/translator';
import { levelsOf } from '../card';
import { CARD_NAMES, CARDS, isHardship } from '../deck';
import { glossOf } from './glosses';
import { wordsOf } from './words';

/** "A" and "un" are articles too, and nothing is ever counted in those. */
const NUMBER_WORDS = {
  en: 'one two three four five six seven eight nine ten eleven twelve twenty dozen hundred once twice thrice half double triple second third quarter',
  fr: 'deux trois quatre cinq six sept huit neuf dix onze douze vingt douzaine cent moitié demi double triple seconde deuxième tiers quart',
};

/** Tolerances, which only make a card do what its words say. */
const UNSAID = { fangs: ['reach'], rush: ['gapTicks'] };

const usualOf = (name) => levelsOf(CARDS[name])[0];

describe.each(LANGUAGES)('in %s', (language) => {
  const [t, strings] = [translator(language), stringsOf(language)];

  test('every card has a name of its own', () => {
    const names = CARD_NAMES.map((name) => strings[`card.${name}`]);
    expect(new Set(names.filter(Boolean)).size).toBe(CARD_NAMES.length);
  });

  test('no card’s words have a number of their own', () => {
    const numberWords = NUMBER_WORDS[language].split(' ');
    for (const name of CARD_NAMES) {
      const own = strings[`card.${name}.does`].replace(/{{\w+}}/g, '').toLowerCase();
      const numbers = own
        .split(/[^\p{L}\d]+/u)
        .filter((word) => /\d/.test(word) || numberWords.includes(word));
      expect.soft(numbers, name).toEqual([]);
    }
  });

  test('every number is filled in, with its unit, at every level', () => {
    for (const name of CARD_NAMES)
      for (const numbers of levelsOf(CARDS[name]))
        expect.soft(wordsOf(t, name, numbers, true)).not.toMatch(/[{|]|unit\.|NaN|undefined/);
  });

  test('a change to any number that matters changes the words', () => {
    for (const name of CARD_NAMES) {
      const numbers = usualOf(name);
      const unsaid = Object.keys(numbers).filter(
        (key) =>
          wordsOf(t, name, { ...numbers, [key]: numbers[key] + 7 }, true) ===
          wordsOf(t, name, numbers, true),
      );
      expect.soft(unsaid, name).toEqual(UNSAID[name] ?? []);
    }
  });
});

const say = (name, numbers, language = 'en') =>
  wordsOf(translator(language), name, { ...usualOf(name), ...numbers }).replace(/\s/g, ' ');

test('ticks are said as seconds, a reach as tiles and a pace as how much it differs', () => {
  expect(say('feast', { addsTicks: seconds(1.5) })).toContain('1.5 s longer');
  expect(say('feast', { addsTicks: seconds(1.5) }, 'fr')).toContain('1,5 s');
  expect(say('magnet', { reach: 25 })).toContain('within 2.5 tiles');
  expect(say('millstone', { percent: 70 })).toContain('30% slower');
  expect(say('fever', { percent: 122 })).toContain('22% faster');
});

test('one of anything is said as one', () => {
  expect(say('magnet', { reach: 10 })).toContain('within 1 tile fly');
  expect(say('helmet', { onceIn: 1 })).toContain('every night');
  expect(say('helmet', { onceIn: 3 })).toContain('every 3 nights');
  expect(say('wellspring', { everyTicks: seconds(1) }, 'fr')).toContain('chaque seconde');
  expect(say('wellspring', { everyTicks: seconds(0.5) }, 'fr')).toContain('toutes les 0,5 s');
});

test('a Special says what it costs and how long it rests', () => {
  expect(say('flash', { cost: 5, restTicks: seconds(9) })).toContain(
    'Costs 5 wisps from your line. Rests 9 s.',
  );
  expect(say('flash', { cost: 0 })).toContain('Costs nothing.');
});

test('no card says “pays”, and each that leans on a term of art has a gloss', () => {
  for (const name of CARD_NAMES) {
    const words = stringsOf('en')[`card.${name}.does`].replace(/{{\w+}}/g, '');
    expect.soft(words).not.toMatch(/\bpays?\b/);
    if (/\b(chain|link|flash|fright|sav(e|ing)|hurry)/i.test(words))
      expect.soft(glossOf(name), name).toBeDefined();
  }
});

test('a hardship promises points only where it is held for good', () => {
  const t = translator('en');
  for (const name of CARD_NAMES.filter(isHardship)) {
    expect(wordsOf(t, name, usualOf(name))).not.toContain('Points');
    expect(wordsOf(t, name, usualOf(name), true)).toContain(`Points +${usualOf(name).pays}%`);
  }
});
