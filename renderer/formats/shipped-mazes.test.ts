import { expect, test } from 'vitest';
import { parseHmaze } from './hmaze';
import { shippedMazes } from './shipped-mazes';

const files = import.meta.glob('../../assets/mazes/*/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

test('every maze that ships is what the full reader makes of its file', () => {
  expect(Object.keys(files).length).toBeGreaterThan(30);
  expect(shippedMazes(files)).toStrictEqual(Object.values(files).map(parseHmaze));
});
