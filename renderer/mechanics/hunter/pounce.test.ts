import { expect, test } from 'vitest';
import { gameIn, hold, mazeOf, until } from '../../../tests/support/games';
import { createHuman } from '../../bot/human/human';
import { SKILLS } from '../../bot/human/skills';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { rooftopsPlan } from '../../modes/rooftops/nights';
import { advanceNights } from '../../rules/nights';
import { DIFFICULTIES, STARTING_LIVES } from '../../rules/tuning';
import { seconds } from '../../rules/units';
import { MERCY } from '../mercy/mercy';
import { HUNTER } from './hunter';
import { tilesMarked } from './pounce';

const { pounce } = HUNTER.tuningIn(rooftopsPlan(2, 'normal'));
const WARNING = pounce.crouchTicks + pounce.flightTicks;

const huntIn = (game) => HUNTER.of(game).state;

/** The hunter comes in at the far end of the lower lane, with a wall between it and the hero. */
const LANES = mazeOf(`
  ############################
  #oP                       .#
  ########################## #
  ########                   #
  ############################
  #G##########################`);

/** Returns on the tick of the crouch, with the hero having set off that way just before. */
function crouched(keys = null, more = {}) {
  const game = gameIn(LANES, { mechanics: { ...HUNTER.listed({ speed: 500, pounce }), ...more } });
  until(game, () => huntIn(game).hunter?.until - game.clock === seconds(0.2));
  until(game, () => huntIn(game).hunter.state === 'crouching', keys);
  return game;
}

test.each([
  ['stands still', null],
  ['runs straight on', 'right'],
])('it lands on a hero who %s, after a warning that never moves', (_, keys) => {
  const game = crouched(keys);
  const marked = tilesMarked(HUNTER.of(game));
  hold(game, keys, WARNING - 1);
  expect([game.lives, tilesMarked(HUNTER.of(game))]).toEqual([STARTING_LIVES, marked]);
  hold(game, keys, 1);
  expect(game.phase).toBe('death');
});

test('a hero who takes half a second to turn round is missed', () => {
  const game = crouched('right');
  hold(game, 'right', seconds(0.5));
  until(game, () => huntIn(game).hunter.state === 'winded', 'left');
  expect([game.lives, tilesMarked(HUNTER.of(game))]).toEqual([STARTING_LIVES, []]);
});

test('the warning is slowed along with time', () => {
  const game = crouched(
    null,
    MERCY.listed({ slowsHunter: true, percent: 50, slowTicks: 1, restTicks: 1 }),
  );
  MERCY.of(game).state.slowUntil = game.clock + seconds(10);
  expect(until(game, () => game.phase === 'death')).toBeGreaterThanOrEqual(2 * WARNING - 2);
});

test('a pilot reads the mark', () => {
  const game = crouched('right');
  const steer = createHuman(SKILLS.regular, 1, 0);
  for (let tick = 0; tick < WARNING; tick++) advanceNights(game, [steer(game)]);
  expect(game.lives).toBe(STARTING_LIVES);
});

test.each(['crouching', 'springing'])('a pumpkin eaten while it is %s saves the hero', (state) => {
  const game = crouched();
  until(game, () => huntIn(game).hunter.state === state);
  until(game, () => huntIn(game).hunter.state === 'fleeing', 'left');
  expect(game.lives).toBe(STARTING_LIVES);
});

test('the warning lasts most of a second even on Nightmare', () => {
  for (const difficulty of DIFFICULTIES) {
    const { crouchTicks, flightTicks } = HUNTER.tuningIn(rooftopsPlan(8, difficulty)).pounce;
    expect(crouchTicks + flightTicks).toBeGreaterThanOrEqual(seconds(0.9));
  }
});

test('a forged pounce does not fit', () => {
  const game = crouched();
  const state = NIGHTS_ENGINE.save(game);
  const fits = (plan, changes) => {
    const forged = structuredClone(state);
    Object.assign(HUNTER.stateIn(forged).hunter, changes);
    return NIGHTS_ENGINE.fit(plan, forged).hunter;
  };
  expect(fits(game.plan, {})).toBe(true);
  expect(fits(game.plan, { pounce: undefined })).toBe(false);
  expect(fits(game.plan, { pounce: { onto: 9999, nextAt: 0 } })).toBe(false);
  expect(
    fits(
      HUNTER.tuned(game.plan, () => ({ pounce: null })),
      {},
    ),
  ).toBe(false);
});
