import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonSplitter } from './json-splitter';

function split(bytes, pieceBytes, limit = Infinity) {
  const splitter = new JsonSplitter(limit);
  const members = [];
  for (let at = 0; at < bytes.length; at += pieceBytes)
    members.push(...splitter.push(bytes.subarray(at, at + pieceBytes)));
  const parsed = members.map(({ section, name, value }) => [
    JSON.parse(section),
    JSON.parse(name),
    value &&
      Buffer.from(value)
        .toString()
        .replaceAll(/\n\s*|^ |(?<=":) /g, ''),
  ]);
  return { members: parsed, ending: splitter.ending };
}

const tricky = fc.string({ unit: fc.constantFrom(...'"\\{}[]:,é🎃a') });
const value = fc.oneof(tricky, fc.integer(), fc.array(fc.dictionary(tricky, tricky)));
const section = fc.dictionary(tricky, fc.oneof(value, fc.dictionary(tricky, value)));

test('any object gives the same members, however it is indented and wherever its pieces end', () => {
  const objects = fc.dictionary(tricky, fc.oneof(value, section));
  fc.assert(
    fc.property(objects, fc.integer({ min: 1, max: 40 }), fc.nat(2), (object, size, indent) => {
      const members = Object.entries(object).flatMap(([name, it]) =>
        typeof it === 'object' && !Array.isArray(it)
          ? Object.entries(it).map(([inner, member]) => [name, inner, JSON.stringify(member)])
          : [[null, name, JSON.stringify(it)]],
      );
      const bytes = Buffer.from(JSON.stringify(object, null, indent));
      expect(split(bytes, size)).toEqual({ members, ending: 'whole' });
    }),
  );
});

test('a value over the limit is passed over', () => {
  expect(split(Buffer.from('{"a":{"b":"too long","c":7}}'), 3, 5).members).toEqual([
    ['a', 'b', null],
    ['a', 'c', '7'],
  ]);
});

test.each([
  ['{"a":{"b":1}', 'cutShort'],
  ['{"a":"b', 'cutShort'],
  ['{"a":1}{"a":1}', 'damaged'],
  ['{"a":"b}', 'damaged'],
  ['{"a":1,"b"}', 'damaged'],
  ['{"a":1,}\r\n\0\0', 'whole'],
])('%j is %s', (text, ending) => {
  expect(split(Buffer.from(text), 2).ending).toBe(ending);
});
