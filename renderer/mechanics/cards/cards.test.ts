import { describe, expect, test } from 'vitest';
import { startWithHand } from '../../../tests/support/endless';
import { mazeOf } from '../../../tests/support/games';
import { artIn } from '../../art/library';
import { LEFT, RIGHT } from '../../maze/direction';
import { endlessPlan } from '../../modes/endless/nights';
import { frightTicksLeft } from '../../rules/fright';
import { withMechanics, without } from '../../rules/mechanic';
import { advanceNights } from '../../rules/nights';
import { isChaseWave, targetOf } from '../../rules/targets';
import { POINTS } from '../../rules/tuning';
import { seconds } from '../../rules/units';
import { stringsOf } from '../../text/translator';
import { GATE, isGateOpen } from '../gate/gate';
import { MERCY } from '../mercy/mercy';
import { NEAR_MISSES } from '../near-misses/near-misses';
import { SWEETS } from '../sweets/sweets';
import { lengthOfLine } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { HAND } from './cards';
import { CARD_NAMES, heldIn } from './deck';

/** One corridor, already past "ready". Unless it has a ghost, one is walled in below it. */
function gameIn(row, hand, party = {}) {
  const cell = row.includes('G') ? '#' : 'G';
  const wall = '#'.repeat(row.length + 2);
  const maze = mazeOf([wall, `#${row}#`, wall, `#${cell}${wall.slice(2)}`, wall].join('\n'));
  const usual = { ...without(endlessPlan(1, 1, 'normal'), MERCY, NEAR_MISSES), maze };
  const plan = row.includes('E') ? usual : withMechanics(without(usual, GATE), SWEETS.listed());
  const game = startWithHand({ lastNight: 1, plan: () => plan }, { seed: 1, ...party }, hand);
  while (game.phase === 'ready') advanceNights(game, []);
  return game;
}

/** Returns the types of the events on the way. */
function play(game, time, command = { dir: RIGHT }) {
  const types = [];
  for (let tick = 0; tick < seconds(time); tick++) {
    advanceNights(game, [command]);
    types.push(...game.events.map(({ type }) => type));
  }
  return types;
}

const press = (game) => play(game, 1 / 60, { action: 'special' });
const lane = (length) => ' '.repeat(length);
const count = (types, wanted) => types.filter((type) => type === wanted).length;
/** What comes of the same play without the card, and with it. */
const both = (row, card, read) => [[], [card]].map((hand) => read(gameIn(row, hand)));
const after = (time, read) => (game) => (play(game, time), read(game));
const line = (game) => lengthOfLine(WISPS.of(game), 0);
const wispsIn = (game) => WISPS.of(game).state.wisps;
const specialsIn = (game) => HAND.of(game).state.specials;
const heroX = ({ heroes }) => heroes[0].x;

test('every card has its picture and its words', () => {
  const strings = stringsOf('en');
  expect(CARD_NAMES.length).toBeGreaterThanOrEqual(24);
  for (const name of CARD_NAMES) {
    expect(artIn('cards')).toContain(`cards/${name}`);
    expect([`card.${name}`, `card.${name}.does`].map((key) => key in strings)).toEqual([
      true,
      true,
    ]);
  }
});

describe('Special', () => {
  test('a dash goes through a ghost', () => {
    const dash = (game) => [...play(game, 0.9), ...press(game), ...play(game, 0.55)];
    const [plain, dashed] = both(`.P${lane(14)}G`, 'dash', dash);
    expect([count(plain, 'hero-caught'), count(dashed, 'hero-caught')]).toEqual([1, 0]);
  });

  test('it rests, refuses meanwhile, and says when it is ready', () => {
    const game = gameIn('P .', ['dash']);
    expect([press(game), press(game)]).toEqual([
      expect.arrayContaining(['hero-dashed']),
      ['special-refused'],
    ]);
    expect(play(game, 6, {})).toContain('special-ready');
    expect(press(game)).toContain('hero-dashed');
  });

  test('one press sets off every Special held, for that player alone', () => {
    const game = gameIn('P .', ['dash', 'whistle'], { roles: ['hero', 'hero'] });
    expect(press(game)).toEqual(expect.arrayContaining(['hero-dashed', 'whistle-blown']));
    expect(specialsIn(game).map(({ readyAt }) => readyAt)).toEqual([seconds(9), 0, 0, 0]);
  });

  test('a press during a bite is kept for its end', () => {
    const game = gameIn('Po  G    .', ['dash']);
    while (game.phase !== 'bite') play(game, 1 / 60);
    expect([...press(game), ...play(game, 0.3)]).toContain('hero-dashed');
  });

  test('a flash frightens only the ghosts that are near', () => {
    const game = gameIn(`G   P${lane(20)}.G`, ['flash']);
    game.ghosts[1].state = 'roaming';
    play(game, 0.05, {});
    press(game);
    expect(game.ghosts.map(({ frightened }) => frightened)).toEqual([true, false]);
  });

  test('ghosts go for the scarecrow until it falls', () => {
    const game = gameIn(`G${lane(60)}P${lane(9)}. .`, ['scarecrow']);
    press(game);
    play(game, 0.5);
    expect(targetOf(game, game.ghosts[0])).toEqual({ x: 620, y: 10 });
    play(game, 5, { halts: true });
    const { decoy } = heldIn(HAND.of(game), 'scarecrow').memory;
    expect([decoy, game.ghosts[0].orders]).toEqual([null, null]);
  });

  test('a whistle calls the wisps in earshot', () => {
    const game = gameIn(`w  P  w${lane(9)}w.`, ['whistle']);
    press(game);
    expect(wispsIn(game).map(({ state }) => state)).toEqual(['following', 'following', 'asleep']);
  });

  test('bellows bring it back sooner', () => {
    const readyAt = (hand) => {
      const game = gameIn(`P www${lane(20)}.`, hand);
      press(game);
      play(game, 1);
      return specialsIn(game)[0].readyAt;
    };
    expect(readyAt(['flash']) - readyAt(['flash', 'bellows'])).toBe(seconds(3));
  });
});

describe('treats', () => {
  const SAVE = `Pwwwwwwo${lane(30)}.`;
  const BITE = `Po    G .`;
  /** The hero waits at the end, with a ghost coming up behind the line. */
  const THEFT = `G.${lane(8)}Pwwwwww  `;
  const untilSeen = (game, type) => {
    for (let tick = 0; tick < seconds(10); tick++)
      if (play(game, 1 / 60).includes(type)) return true;
    return false;
  };

  test('a magnet eats the sweets in reach', () => {
    expect(both('. P .   .', 'magnet', (game) => (play(game, 0.1, {}), game.sweetsLeft))).toEqual([
      3, 1,
    ]);
  });

  test('fangs bite a thief, and piñata makes wisps of it', () => {
    const game = gameIn(THEFT, ['fangs', 'pinata']);
    expect(untilSeen(game, 'wisps-bit')).toBe(true);
    expect([game.ghosts[0].state, line(game)]).toEqual(['eyes', 10]);
    expect(untilSeen(gameIn(THEFT, []), 'wisps-stolen')).toBe(true);
  });

  test('homesick wisps come back', () => {
    const regains = (game) =>
      untilSeen(game, 'wisps-stolen') && play(game, 0.5).includes('wisp-regained');
    expect(both(THEFT, 'homesick', regains)).toEqual([false, true]);
  });

  test('a second line is half as long as the one saved', () => {
    expect(both(SAVE, 'encore', after(2, line))).toEqual([0, 3]);
  });

  test('a pumpkin grows back', () => {
    const row = `.Po${lane(5)}`;
    expect(
      both(
        row,
        'regrowth',
        after(9, ({ food }) => food.includes('o')),
      ),
    ).toEqual([false, true]);
  });

  test('a nursery trades sweets for wisps', () => {
    const counts = (game) => [wispsIn(game).length, game.sweetsLeft];
    expect(both(`Pw${'.'.repeat(20)}`, 'nursery', counts)).toEqual([
      [1, 20],
      [17, 4],
    ]);
  });

  test('a bite feeds the fright', () => {
    const [plain, fed] = both(
      BITE,
      'feast',
      (game) => untilSeen(game, 'ghost-bitten') && frightTicksLeft(game),
    );
    expect(fed - plain).toBe(seconds(2));
  });

  test('a firework bites from afar', () => {
    const bites = (game) => {
      game.ghosts[0].state = 'roaming';
      return count(play(game, 2), 'ghost-bitten');
    };
    expect(both(SAVE, 'firework', bites)).toEqual([0, 1]);
  });

  test('treacle slows a ghost on the hero’s heels', () => {
    const [plain, stuck] = both(
      `G  P${'.'.repeat(40)}`,
      'treacle',
      after(2, ({ ghosts }) => ghosts[0].x),
    );
    expect(stuck).toBeLessThan(plain - 30);
  });

  test('a helmet takes one hit a night', () => {
    const game = gameIn('P  G.', ['helmet']);
    const hits = play(game, 12, { dir: LEFT }).filter((type) =>
      /^hero-(caught|shrugged)/.test(type),
    );
    expect(hits.slice(0, 3)).toEqual(['hero-shrugged', 'hero-caught', 'hero-caught']);
  });
});

test.each([
  ['rush', '.', 1],
  ['tailwind', 'w', 1],
  ['fever', ' ', 1],
  ['chains', 'w', -1],
])('%s changes the hero’s speed along a row of "%s"', (card, mark, sign) => {
  const [plain, changed] = both(`P${mark.repeat(40)}.`, card, after(3, heroX));
  expect(sign * (changed - plain)).toBeGreaterThan(20);
});

test.each([
  [['key'], 5],
  [[], 7],
  [['key', 'padlock'], 7],
  [['padlock'], 9],
])('with %j the gate opens after %i sweets of ten', (hand, eaten) => {
  const game = gameIn('EP..........', hand);
  while (!isGateOpen(game)) play(game, 1 / 60);
  expect(10 - game.sweetsLeft).toBe(eaten);
});

test('with no rest, each sweet lets a ghost out, and the chase has no break', () => {
  const game = gameIn(`P..${lane(60)}GGGG.`, ['sleepless']);
  const out = () => game.ghosts.filter(({ state }) => state !== 'waiting').length;
  play(game, 0.1, {});
  expect(out()).toBe(1);
  play(game, 0.6);
  expect(out()).toBe(3);
  const still = gameIn('P .', ['sleepless']);
  for (let second = 0; second < 60; second++) {
    play(still, 1, {});
    expect(isChaseWave(still)).toBe(true);
  }
});

test('tricks add up, and raise what sweets, bites and saves pay', () => {
  const scoreWith = (hand) => {
    const game = gameIn(`Pww..o    G .`, hand);
    play(game, 2.2);
    return game.score - POINTS.pumpkin;
  };
  // Three sweets, a save of two, a bite and the bat.
  expect(scoreWith([])).toBe(30 + 60 + 200 + 100);
  expect(scoreWith(['blackout', 'padlock'])).toBe(2.5 * scoreWith([]));
});

test('a guest is back after a death too', () => {
  const game = gameIn('P  G .', ['guest']);
  expect(play(game, 4)).toContain('ready');
  expect(game.ghosts.map(({ index }) => index)).toEqual([0, 1]);
});
