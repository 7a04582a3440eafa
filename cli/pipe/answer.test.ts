import { expect, test } from 'vitest';
import { readAnswer } from './answer';

test.each([
  ['left\u001B[2J', 'it is not JSON: left\uFFFD[2J'],
  ['null', 'it must be an object'],
  ['["left"]', 'it must be an object'],
  ['{"direction":"left"}', 'it must be an object with no fields but'],
  ['{"dir":"North"}', '"dir" must be one of up, left, down, right: {"dir":"North"}'],
  ['{"special":1}', '"special" must be true or false'],
  ['{"pick":-1}', '"pick" must be a whole number'],
  ['{"pick":0.5}', '"pick" must be a whole number'],
  ['{"pick":3}', '"pick" must be from 0 to 2'],
])('%j is refused, with the cause', (line, cause) => {
  expect(readAnswer(line, 3)).toEqual({ fault: expect.stringContaining(cause) });
});

test('a pick is passed over while nothing is on offer', () => {
  expect(readAnswer('{"dir":"up","pick":3}', 0)).toEqual({ dir: 'up', pick: null });
});
