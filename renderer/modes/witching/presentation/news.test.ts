import { expect, test } from 'vitest';
import { gather, hourWith, pass, withoutCalls } from '../../../../tests/support/hours';
import { BELLS } from '../../../mechanics/bells/bells';
import { GREED, hurryOf } from '../../../mechanics/greed/greed';
import { newsIn } from './news';

test('a long line is warned of before the ghosts hurry, and their hurry only once it is true', () => {
  const game = hourWith({}, withoutCalls);
  const told = new Map();
  for (let length = 0; length < GREED.of(game).tuning.beyond + 5; length++, gather(game, 1)) {
    expect(newsIn(game) === 'hurry').toBe(hurryOf(GREED.of(game)) > 0);
    told.set(newsIn(game), length);
  }
  expect([...told.keys()]).toEqual([null, 'longLine', 'hurry']);
});

test('a bell is heard over that warning', () => {
  const game = hourWith({}, withoutCalls);
  pass(game, BELLS.of(game).tuning.everyTicks + 1);
  gather(game, GREED.of(game).tuning.beyond);
  expect(newsIn(game)).toBe('corn');
});
