import { expect, test } from 'vitest';
import { couch } from '../../tests/support/couch';

test.each([
  ['wheel', 100, ['Enter'], ''],
  ['saves', 100, ['Enter'], ''],
  ['saves', 400, ['Enter'], 'confirm'],
  ['adding', 0, ['ArrowRight', 'Enter'], 'right confirm'],
  ['name', 100, ['Enter'], 'confirm'],
  ['editor', 100, ['Enter'], 'confirm'],
  ['game', 100, ['Enter'], 'confirm'],
])('%s, after a pick that leaves it open, hears after %d ms of %j: “%s”', (name, ms, then, all) => {
  const { type, screens, wait, heard } = couch();
  screens.open(name, null);
  type('Enter');
  heard();
  wait(ms);
  type(...then);
  expect(heard()).toBe(all);
});
