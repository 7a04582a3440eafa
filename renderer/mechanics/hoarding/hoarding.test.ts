import { expect, test } from 'vitest';
import { ghostOf, hold } from '../../../tests/support/games';
import { makeSafe, ringFrom, typesOf, YARD } from '../../../tests/support/keepers';
import { giveWisps, ofType, ringGameIn, standGhost, walk } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { countHeldBy } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { HOARDING } from './hoarding';

const BEDS = YARD.replace('#P    .              w##', '#Po   .      wwwwww  M##');
const purseOf = (game) => countHeldBy(WISPS.of(game), 0);

function laden() {
  const game = makeSafe(ringGameIn(BEDS, { mechanics: HOARDING.listed({ purse: 4 }) }));
  hold(game, null, seconds(4));
  return game;
}

test('Miser pockets sleepers until its purse is full, and then makes for the far corner', () => {
  const game = laden();
  expect([purseOf(game), ghostOf(game).target]).toEqual([4, { x: 230, y: 80 }]);
});

test('a pumpkin does not frighten it, and with none left it still lets nothing slip', () => {
  const game = laden();
  walk(game, 'r');
  expect(game.ghosts[0].frightened).toBe(false);
  expect(typesOf(hold(game, null, seconds(2)))).not.toContain('wisp-slipped');
});

test("a ring's flash bites it, and its purse joins the line", () => {
  const game = laden();
  standGhost(game, [5, 7]);
  giveWisps(game, 12);
  expect(ofType(ringFrom(game, [1, 4]), 'wisp-regained')).toHaveLength(4);
});
