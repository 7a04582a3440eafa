import { expect, test } from 'vitest';
import { parseJsonObject } from './json';
import { placeOfFault } from './json-fault';

test.each([
  ['{"a":', 1, 6],
  ['\n{"a": [1, -2.5e3, "\\"é"],\r\n  "b": {}, }', 3, 12],
  ['{"a": [true null]}', 1, 13],
  ['{"a": "open\n}', 1, 7],
  ['{a: 1}', 1, 2],
  ['{"a": 1 // one\n}', 1, 9],
  ['{"a": []} x', 1, 11],
])('%j goes wrong at line %d, column %d', (text, line, column) => {
  expect(placeOfFault(text)).toEqual({ line, column });
});

test('a very long or very deep file is no trouble', () => {
  expect(placeOfFault(`{"a":"${'x\\n'.repeat(2_500_000)}`).column).toBe(6);
  expect(placeOfFault(`{"a":${'['.repeat(127)}`).column).toBe(133);
  expect(() => parseJsonObject(`{"a":${'['.repeat(100_000)}`)).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ key: 'problem.jsonTooDeep' }) }),
  );
});
