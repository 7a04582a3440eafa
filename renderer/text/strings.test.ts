import { describe, expect, test } from 'vitest';
import { ALL_MODES } from '../runs/catalogue';
import { languageFor, LANGUAGES } from './languages';
import { stringsOf, translator } from './translator';

const english = stringsOf('en');
const placeholders = (text) => [...text.matchAll(/{{(\w+)/g)].map(([, name]) => name).sort();

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const strings = stringsOf(language);

  test('has the same keys as English, with the same placeholders', () => {
    const shape = (table) =>
      Object.fromEntries(Object.entries(table).map(([key, text]) => [key, placeholders(text)]));
    expect(shape(strings)).toEqual(shape(english));
    expect(Object.values(strings)).not.toContain('');
  });
});

test('French punctuation never begins or ends a line by itself', () => {
  const breakable = Object.values(stringsOf('fr')).filter((text) => /« | [:;!?»]/.test(text));
  expect(breakable).toEqual([]);
});

const NIGHT_TITLES = ALL_MODES.flatMap(({ name, campaign = [] }) =>
  campaign.filter(({ maze }) => maze).map(({ id }) => `maze.${name}.${id}`),
);

test('every night has a title', () => {
  expect(Object.keys(english)).toEqual(expect.arrayContaining(NIGHT_TITLES));
});

// A key that the code uses and English lacks is a type error.
test('every key is used', () => {
  const sources = import.meta.glob(
    ['../**/*.{ts,tsx}', '../../cli/*.ts', '../../assets/scenes/*.json', '!**/*.test.ts'],
    { query: '?raw', import: 'default', eager: true },
  );
  const code = Object.values(sources).join('\n');
  // A key may be built by a template, from a part that is itself a word or number in the code.
  const templates = [...code.matchAll(/`([a-z][\w.]*\.\$\{[^`]*)`/g)].map(
    ([, body]) => new RegExp(`^${body.replaceAll('.', '\\.').replace(/\$\{.*?\}/g, '([\\w-]+)')}$`),
  );
  const isWord = (part) =>
    /^\d+$/.test(part) || new RegExp(`['"]${part}['"]|\\b${part}:`).test(code);
  const isNamed = (part) => {
    const [, stem, last] = /^(.+-)(\w+)$/.exec(part) ?? [];
    return isWord(part) || (code.includes(`\`${stem}\${`) && isWord(last));
  };
  const isUsed = (key) =>
    NIGHT_TITLES.includes(key) ||
    code.includes(`'${key}'`) ||
    code.includes(`"${key}"`) ||
    templates.some((template) => template.exec(key)?.slice(1).every(isNamed));
  expect(Object.keys(english).filter((key) => !isUsed(key.replace(/_\w+$/, '')))).toEqual([]);
});

test('the language is the first of the system’s that the game speaks', () => {
  expect([['fr-CA', 'en'], ['de', 'FR'], ['de'], []].map(languageFor)).toEqual([
    'fr',
    'fr',
    'en',
    'en',
  ]);
});

test('numbers and plurals follow the language', () => {
  const [en, fr] = [translator('en'), translator('fr')];
  expect([en('hud.lives', { count: 0 }), fr('hud.lives', { count: 0 })]).toEqual([
    '0 lives',
    '0 vie',
  ]);
  expect([en('number', { value: 12345 }), fr('number', { value: 12345 })]).toEqual([
    '12,345',
    '12\u202f345',
  ]);
});

test('a player’s text is never taken for a placeholder or a key', () => {
  const tile = '$t(menu.back) {{tile}} <b>';
  expect(translator('en')('problem.unknownTile', { tile })).toContain(tile);
});

test.each(LANGUAGES)('%s writes every number as its own format does', (language) => {
  const [t, format] = [translator(language), new Intl.NumberFormat(language)];
  const values = [0, 7, 999, 1000, -5, 0.5, 1_234_567];
  expect(values.map((value) => t('number', { value }))).toEqual(values.map(format.format));
});
