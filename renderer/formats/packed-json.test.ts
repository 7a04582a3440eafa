import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { unpackJson } from './packed-json';

const unpack = (text) =>
  unpackJson(Buffer.from(deflateSync(strToU8(text))).toString('base64'), 2 ** 20);

test('packed text is an object, or is damaged: nobody can look up a line and column in it', () => {
  expect(unpack(' {"a": [1]}\n')).toEqual({ a: [1] });
  for (const text of ['', 'null', '[1]', '{"a":', '{"a": 1} x'])
    expect(unpack(text)).toBe('damaged');
});
