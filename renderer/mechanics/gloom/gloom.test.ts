import { expect, test } from 'vitest';
import { heroOf, hold, until } from '../../../tests/support/games';
import { ringFrom, typesOf, YARD } from '../../../tests/support/keepers';
import { ledBy, ofType, ringGameIn, walk } from '../../../tests/support/rings';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { seconds } from '../../rules/units';
import { frontOf } from './front';
import { GLOOM } from './gloom';

const RUN = YARD.replace('#P    .', '#DP   .')
  .replace('w##', 'wE#')
  .replace('#                     ##\n  ####', '#                    G##\n  ####');
const outrun = (own?, options?) =>
  ringGameIn(RUN, { tuning: { ghostSpeed: 0 }, mechanics: GLOOM.listed(own), ...options });
const frontIn = (game) => frontOf(GLOOM.of(game));

test('the gate is open from the start', () => {
  const game = outrun();
  until(game, () => game.phase === 'cleared', 'right');
  expect(game.lives).toBe(3);
});

test('it catches a hero who stays, after a moment of chill', () => {
  const game = outrun();
  until(game, () => typesOf(game.events).includes('hero-chilled'));
  expect(until(game, () => game.phase === 'death')).toBe(GLOOM.usual.graceTicks - 1);
  expect(ofType(game.events, 'hero-caught')).toMatchObject([{ by: 'gloom' }]);
});

test('a ring drives it back, and is where the hero begins again, with a line', () => {
  const [game, ringless] = [outrun({}, { lines: [20] }), outrun()];
  for (const it of [game, ringless]) ringFrom(it, [10, 1]);
  expect(frontIn(ringless) - frontIn(game)).toBeGreaterThan(2.5);
  until(game, () => game.phase === 'ready');
  expect([heroOf(game).x, ledBy(game), frontIn(game)]).toEqual([100, 12, 9 - GLOOM.usual.lead]);
});

test('on a tether it runs down a hero who sprints with no ring', () => {
  const game = outrun({ lead: 4, graceTicks: 10, tether: { tiles: 8, percent: 200 } });
  until(game, () => game.phase !== 'playing', 'right');
  expect(game.phase).toBe('death');
});

test('a ghost sleeps until the hero is near', () => {
  const game = outrun();
  hold(game, null, seconds(1));
  expect(game.ghosts[0].state).toBe('perched');
  walk(game, 'r10');
  expect(game.ghosts[0].state).toBe('roaming');
});

test('someone who joins comes in beside the foremost, and not in the dark', () => {
  const game = outrun();
  walk(game, 'r14');
  NIGHTS_ENGINE.advance(game, [{}, { join: 'hero' }]);
  expect(heroOf(game, 1).x).toBe(160);
});

test('a ring so far up a side road that the gate would be lost is no place to begin again', () => {
  const side = ' '.repeat(30);
  const wall = '#'.repeat(30);
  const game = ringGameIn(
    `#E######${wall}#
     #DP.w   ${side}#
     ########${wall.slice(4)} ## #
     ########${wall.slice(4)} ## #
     ########${wall.slice(4)}    #
     ########${wall}#`.replaceAll('\n     ', '\n'),
    { lines: [20] },
  );
  expect(typesOf(ringFrom(game, [34, 1]))).toContain('gloom-recoiled');
  until(game, () => game.phase === 'ready');
  expect(heroOf(game).x).toBe(20);
});
