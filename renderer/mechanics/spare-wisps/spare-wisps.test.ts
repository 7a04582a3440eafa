import { expect, test } from 'vitest';
import { hold } from '../../../tests/support/games';
import { ledBy, ringGameIn, walk } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { addSleeper, bedsTaken, countHeldBy, enthral } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { SPARE_WISPS } from './spare-wisps';

const withLeast = (least, drawing) =>
  ringGameIn(drawing, { mechanics: SPARE_WISPS.listed({ least }), tuning: { ghostSpeed: 0 } });

test('a single bed gives as long a line as is called for, and no more', () => {
  const game = withLeast(5, '#######\n#Pw  .#\n#######');
  for (let i = 0; i < 8; i++) {
    walk(game, 'r2 l2');
    hold(game, null, seconds(0.5));
  }
  expect([ledBy(game), bedsTaken(WISPS.of(game)).size]).toEqual([5, 0]);
});

test('a ghost gives up what it has before any is made, so being robbed makes none', () => {
  const game = withLeast(4, '##########\n#Pwwo. #G#\n##########');
  const flock = WISPS.of(game);
  for (let i = 0; i < 3; i++) enthral(flock, 0, addSleeper(flock, 18));
  hold(game, null, seconds(3));
  expect([flock.state.wisps.length, countHeldBy(flock, 0)]).toEqual([5, 1]);
});
