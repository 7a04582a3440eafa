import { expect, test } from 'vitest';
import { gameIn, heroOf, hold, until } from '../../../tests/support/games';
import { seconds } from '../../rules/units';
import { BAT } from '../bat/bat';
import { WISPS } from '../wisps/wisps';
import { KING } from './king';

const HALL = `
  ###########
  #Pwww.o  .#
  ####K######`;

const kingIn = (game) => KING.of(game).state;
const wispsIn = (game) => WISPS.of(game).state.wisps;

/** `attacks` lets him attack. */
function hall({ attacks = false, drawing = HALL } = {}) {
  const phases = KING.usual.phases.map((phase) => ({ ...phase, attackTicks: 1e6 }));
  return gameIn(drawing, {
    mechanics: { ...BAT.listed({ points: 0 }), ...(!attacks && KING.listed({ phases })) },
  });
}

test('neither sweets nor an empty pumpkin hurt him', () => {
  const game = hall({ drawing: '#wPo..#\n###K###' });
  hold(game, 'right', seconds(2));
  expect(game).toMatchObject({ phase: 'playing', sweetsLeft: 0 });
  expect(kingIn(game)).toMatchObject({ phase: 0, wounds: 0 });
});

test('saved wisps take him through three phases, each of which restocks the maze', () => {
  const game = hall();
  for (const phase of [1, 2]) {
    until(game, () => kingIn(game).phase === phase, 'right');
    expect(game).toMatchObject({ phase: 'surge', sweetsLeft: 2 });
    expect(wispsIn(game).filter(({ state }) => state === 'asleep')).toHaveLength(3);
    game.food[17] = ' ';
    until(game, () => heroOf(game).x === 10, 'left');
    // With wisps and no pumpkin, the hero is grown one.
    until(game, () => game.food[17] === 'o');
  }
  until(game, () => game.phase === 'won', 'right');
  expect(wispsIn(game).map(({ state }) => state)).toEqual(Array(9).fill('saved'));
});

test.each([0, 1, 2])('in phase %i his fire is warned of, and then catches who stays', (phase) => {
  const game = hall({ attacks: true });
  kingIn(game).phase = phase;
  until(game, () => kingIn(game).fires.length > 0);
  expect(kingIn(game).fires[0].tiles).toContain(12);
  expect(until(game, () => game.phase === 'death')).toBe(seconds(1.5));
});

test('his fire sends a ghost home', () => {
  const game = gameIn('#Pw.o  G#\n####K####', { tuning: { ghostSpeed: 0 } });
  kingIn(game).phase = 1;
  game.heroes[0].safeUntil = 1e6;
  until(game, () => game.events.some(({ type }) => type === 'king-struck'));
  expect(game.ghosts[0].state).not.toBe('roaming');
});

test('with no wisps to beat him by, he is a statue', () => {
  const game = gameIn('#Po.#\n##K##');
  until(game, () => game.phase === 'won', 'right');
  expect(KING.in(game)).toBeUndefined();
});
