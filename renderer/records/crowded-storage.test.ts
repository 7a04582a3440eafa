import fc from 'fast-check';
import { expect, test } from 'vitest';
import { browser, entryOf } from '../../tests/support/storages';
import { packText, unpackText } from '../platform/packed-text';

test('any text comes back from its packed form, which has no surrogates', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', size: 'large' }), (text) => {
      expect(packText(text)).not.toMatch(/[\ud800-\udfff]/);
      expect(unpackText(packText(text))).toBe(text);
    }),
  );
});

test('what players already have stored in this form stays readable', () => {
  expect(unpackText('~\u57ab\u1894\u3831\u13aa\u262b\u7a51\u300f\u55a9\u0116\u0100')).toBe(
    '{"name":"Zoé"}',
  );
});

test('crowded storage packs tables to under a third, and reads them as they were', async () => {
  const place = browser();
  const { documents } = place.storage();
  const entries = [1, 2, 3].map((score) => entryOf(crypto.randomUUID(), score));
  const table = JSON.stringify({ format: 'hallowmaze/scores', version: 1, entries });
  await documents.write('scores-early', table);
  for (let key = 0; key < 1000; key++) place.items.set(`hallowmaze.scores-${key}`, '{}');
  for (const text of [table, `${table} `]) await documents.write('scores-late', text);

  expect(place.items.get('hallowmaze.scores-early')).toBe(table);
  expect(place.items.get('hallowmaze.scores-late').length).toBeLessThan(table.length / 3);
  expect((await documents.readAll())['scores-late']).toEqual({
    current: `${table} `,
    previous: table,
  });
});

test('packed text that has been cut is handed over as it is, to be found damaged', () => {
  const cut = packText(JSON.stringify(entryOf('a', 1))).slice(0, 20);
  expect(unpackText(cut)).toBe(cut);
});
