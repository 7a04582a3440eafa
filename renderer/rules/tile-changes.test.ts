import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALWAYS_CHASE, gameIn, ghostOf, heroOf, hold, until } from '../../tests/support/games';
import { actorsOffTheLanes } from '../../tests/support/lanes';
import { recordBot, withMode } from '../../tests/support/recordings';
import { createRandom, pick, randomBelow } from '../maze/random';
import { BAT } from '../mechanics/bat/bat';
import { HUNTER } from '../mechanics/hunter/hunter';
import { NIGHTS_ENGINE } from '../modes/nights-mode';
import { ROOFTOP_MAZES } from '../modes/rooftops/mazes';
import { Playhead } from '../runs/playhead';
import { formatReplay, parseReplay } from '../runs/replay-file';
import { verify } from '../runs/verify';
import { advanceNights, saveNights } from './nights';
import { changeTiles } from './tile-changes';
import { seconds } from './units';

const change = (game, ...changes) => changeTiles(game, new Map(changes));

/** A few tiles inside the edge become any kind that a start is not. */
function shuffleTiles(game, random) {
  const { width, height, tiles } = game.board.maze;
  const inside = () =>
    (1 + randomBelow(random, height - 2)) * width + 1 + randomBelow(random, width - 2);
  const places = Array.from({ length: 4 }, inside).filter((tile) => !'PG'.includes(tiles[tile]));
  change(game, ...places.map((tile) => [tile, pick(random, [...'## ..o_'])]));
}

test('a new wall stops a hero, and taking it away lets the hero through', () => {
  const game = gameIn('#P....#', { mechanics: BAT.listed({ points: 0 }) });
  change(game, [3, '#']);
  expect(game).toMatchObject({ sweetsLeft: 3, events: [{ type: 'tiles-changed', tiles: [3] }] });
  hold(game, 'right', seconds(1));
  expect(heroOf(game).x).toBe(20);
  change(game, [3, 'o']);
  until(game, () => game.phase === 'cleared', 'right');
  expect(game.score).toBe(80);
});

test('a ghost that was walled in comes for the hero once there is a way', () => {
  const game = gameIn('#P.# G#', { tuning: ALWAYS_CHASE });
  hold(game, null, seconds(5));
  expect(ghostOf(game).x).toBe(50);
  change(game, [3, ' ']);
  until(game, () => game.phase === 'death');
  expect(game.lives).toBe(2);
});

test('however the tiles change, nobody is left in a wall or over a gap', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...ROOFTOP_MAZES), (seed, maze) => {
      const game = gameIn(maze, {
        seed,
        builds: ['nimble'],
        mechanics: HUNTER.listed({ speed: 500 }),
      });
      Object.assign(game, { lives: 99, sweetsAtStart: 2 * game.sweetsLeft });
      HUNTER.of(game).state.dueAt = 0;
      const random = createRandom(seed);
      for (let tick = 0, dir = 0; tick < 900; tick++) {
        if (tick % 20 === 0) dir = randomBelow(random, 4);
        advanceNights(game, [{ dir }]);
        if (tick % 7 === 0) shuffleTiles(game, random);
        expect(actorsOffTheLanes(game)).toEqual([]);
      }
      expect(game.sweetsLeft).toBe(game.food.filter((mark) => mark === '.').length);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('changed tiles survive a replay’s file, seeking, rewinding and verifying', () => {
  const engine = {
    ...NIGHTS_ENGINE,
    advance(game, commands) {
      advanceNights(game, commands);
      if (game.tick % 250 === 0) shuffleTiles(game, game.random);
    },
  };
  withMode('classic', { engine }, () => {
    const upTo = (tick) => recordBot({ difficulty: 'gentle' }, tick);
    const { game, recorder, recording } = upTo(2600);
    const file = parseReplay(formatReplay(recording));
    expect(file.states[1].tiles).toHaveLength(game.food.length);
    expect(verify(file)).toMatchObject({ isExact: true, doubt: null });

    const playhead = new Playhead(file);
    for (const tick of [2500, 100, 1300]) {
      playhead.seek(tick);
      expect(playhead.game.board.maze).toEqual(upTo(tick).game.board.maze);
    }
    const rewound = new Playhead(recorder.cutBackTo(1400), 1400).game;
    expect(saveNights(rewound)).toEqual(saveNights(upTo(1400).game));
  });
});
