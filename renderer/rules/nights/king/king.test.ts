import { expect, test } from 'vitest';
import { gameIn, heroOf, hold, until } from '../../../../tests/support/games';
import { seconds } from '../../units';

const HALL = `
  ###########
  #Pwww.o  .#
  ####K######`;

/** `attacks` lets him attack. */
function hall({ attacks = false, drawing = HALL } = {}) {
  const game = gameIn(drawing, { tuning: { batPoints: 0 } });
  if (!attacks) game.tuning.king = { ...game.tuning.king, attackTicks: [1e6, 1e6, 1e6] };
  if (!attacks) game.king.attacksAt = 1e6;
  return game;
}

test('neither sweets nor an empty pumpkin hurt him', () => {
  const game = hall({ drawing: '#wPo..#\n###K###' });
  hold(game, 'right', seconds(2));
  expect(game).toMatchObject({ phase: 'playing', sweetsLeft: 0, king: { phase: 0, wounds: 0 } });
});

test('saved wisps take him through three phases, each of which restocks the maze', () => {
  const game = hall();
  for (const phase of [1, 2]) {
    until(game, () => game.king.phase === phase, 'right');
    expect(game).toMatchObject({ phase: 'surge', sweetsLeft: 2 });
    expect(game.wisps.filter(({ state }) => state === 'asleep')).toHaveLength(3);
    game.food[17] = ' ';
    until(game, () => heroOf(game).x === 10, 'left');
    // With wisps and no pumpkin, the hero is grown one.
    until(game, () => game.food[17] === 'o');
  }
  until(game, () => game.phase === 'won', 'right');
  expect(game.wisps.map(({ state }) => state)).toEqual(Array(9).fill('saved'));
});

test.each([0, 1, 2])('in phase %i his fire is warned of, and then catches who stays', (phase) => {
  const game = hall({ attacks: true });
  game.king.phase = phase;
  until(game, () => game.king.fires.length > 0);
  expect(game.king.fires[0].tiles).toContain(12);
  expect(until(game, () => game.phase === 'death')).toBe(seconds(1.5));
});

test('his fire sends a ghost home', () => {
  const game = gameIn('#Pw.o  G#\n####K####', { tuning: { ghostSpeed: 0 } });
  game.king.phase = 1;
  game.heroes[0].safeUntil = 1e6;
  until(game, () => game.events.some(({ type }) => type === 'king-struck'));
  expect(game.ghosts[0].state).not.toBe('roaming');
});

test('with no wisps to beat him by, he is a statue', () => {
  const game = gameIn('#Po.#\n##K##');
  until(game, () => game.phase === 'won', 'right');
  expect(game.king).toBe(null);
});
