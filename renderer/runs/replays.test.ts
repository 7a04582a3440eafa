import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMaze, anyPlay } from '../../tests/support/arbitraries';
import { record, recordBot as byBot, setupOf, withMode } from '../../tests/support/recordings';
import { FileError } from '../formats/file-error';
import { checkMaze } from '../maze/check';
import { hasRelief } from '../maze/maze';
import { CLASSIC } from '../modes/classic/mode';
import { NIGHTS_ENGINE as ENGINE } from '../modes/nights-mode';
import { mazeSetup } from '../play/run';
import { seconds } from '../rules/units';
import { Playhead } from './playhead';
import { formatReplay, parseReplay } from './replay-file';
import { sequelOf } from './setup';
import { verify } from './verify';

function refusalOf(bytes) {
  try {
    return verify(parseReplay(bytes)).doubt?.key;
  } catch (error) {
    if (error instanceof FileError) return error.problem.key;
    throw error;
  }
}

function vouchedState(recording) {
  const { game, isExact, doubt } = verify(recording);
  expect({ isExact, doubt }).toEqual({ isExact: true, doubt: null });
  return ENGINE.save(game);
}

const PLAYED = byBot({ difficulty: 'gentle' }, seconds(100));
const FILE = formatReplay(PLAYED.recording);
const edited = (change) => new TextEncoder().encode(change(new TextDecoder().decode(FILE)));

test('any game, with players coming and going, comes back from its file the same', () => {
  const playable = anyMaze.map((maze) => {
    const cutOff = new Set(checkMaze(maze).map(({ at }) => at.y * maze.width + at.x));
    return {
      ...maze,
      tiles: Array.from(maze.tiles, (kind, tile) => (cutOff.has(tile) ? ' ' : kind)).join(''),
    };
  });
  fc.assert(
    fc.property(playable, anyPlay, (maze, play) => {
      fc.pre(maze.tiles.includes('.'));
      const setup = setupOf({
        ...mazeSetup(maze, 'normal'),
        ...(hasRelief(maze) && { builds: ['nimble', 'climber', 'heavy', 'nimble'] }),
      });
      const { game, recording } = record(setup, play.length, ({ tick }) =>
        play[tick].map((command) => ({ ...command, join: command.join && 'hero' })),
      );
      expect(vouchedState(parseReplay(formatReplay(recording)))).toEqual(ENGINE.save(game));
    }),
    { numRuns: 60 },
  );
});

test('seeking gives the game as it was on that tick, in either direction', () => {
  const playhead = new Playhead(parseReplay(FILE));
  for (const tick of [5999, 0, 1200, 1199, 4321]) {
    playhead.seek(tick);
    expect(ENGINE.save(playhead.game)).toEqual(
      ENGINE.save(byBot({ difficulty: 'gentle' }, tick).game),
    );
  }
});

test.each([4, 9, 11, 12, 13])(
  'night %i of Arcade can be verified, and rewound to any tick',
  (firstNight) => {
    const upTo = (ticks) => byBot({ mode: 'arcade', difficulty: 'gentle', firstNight }, ticks);
    const { game, recording } = upTo(1500);
    const read = parseReplay(formatReplay(recording));
    expect(vouchedState(read)).toEqual(ENGINE.save(game));
    for (const tick of [1333, 421])
      expect(ENGINE.save(new Playhead(read, tick).game)).toEqual(ENGINE.save(upTo(tick).game));
  },
);

test('a game that is rewound and played on differently is still a true recording', () => {
  const { recorder } = byBot({}, seconds(50));
  const { game } = new Playhead(recorder.cutBackTo(1000), 1000);
  for (let i = 0; i < 500; i++) recorder.advance(game, [{ dir: (i >> 5) % 4 }]);
  expect(vouchedState(recorder.upTo(game))).toEqual(ENGINE.save(game));
});

test('ten minutes alone take under 50 kB', () => {
  const carried = { lives: 90, scores: [0, 0, 0, 0] };
  const { game, recording } = byBot({ firstNight: 14, carried }, seconds(600));
  expect(game.tick).toBe(seconds(600));
  expect(formatReplay(recording).length).toBeLessThan(50_000);
});

test('a replay saved again with a byte-order mark, indents and CRLF is the same replay', () => {
  const resaved = edited(
    (text) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`,
  );
  expect(parseReplay(resaved)).toEqual(parseReplay(FILE));
});

describe('is refused, with the cause', () => {
  test('when cut short anywhere', () => {
    for (const length of [40, 200, FILE.length >> 1, FILE.length - 2]) {
      expect(refusalOf(FILE.slice(0, length))).toBe('problem.replayCutShort');
    }
  });

  test('when any one byte is changed', () => {
    fc.assert(
      fc.property(fc.nat(FILE.length - 2), fc.integer({ min: 1, max: 255 }), (at, flip) => {
        expect(refusalOf(FILE.with(at, FILE[at] ^ flip))).toMatch(/^problem\./);
      }),
    );
  });

  test('when it claims another score, or over ten hours', () => {
    expect(refusalOf(edited((text) => text.replace('"score":', '"score":9')))).toBe(
      'problem.replayAltered',
    );
    expect(refusalOf(edited((text) => text.replace(/"ticks":\d+/, '"ticks":2160001')))).toBe(
      'problem.replayTooLong',
    );
  });

  test.each([
    { builds: Array(4).fill('heavy') },
    { roles: ['hero', 'ghost', null, null] },
    { carried: { lives: 9, scores: [9000, 0, 0, 0] } },
    { firstNight: 15 },
    { lastNight: 2 },
    { mode: 'endless', firstNight: 14 },
    { mode: 'daily', seed: 20260230 },
    { mode: 'daily', seed: 7 },
    { mode: 'versus' },
    { mode: 'rooftops', builds: Array(4).fill('plain') },
  ])('when it was played from a set-up that no menu offers: %j', (cheat) => {
    expect(refusalOf(formatReplay(byBot(cheat, 200).recording))).toBe('problem.replayImpossible');
  });

  test('when it begins on a night that there is not', () => {
    const recording = parseReplay(FILE);
    recording.setup = { ...recording.setup, mode: 'arcade', firstNight: 50 };
    for (const state of recording.states) state.night += 49;
    expect(refusalOf(formatReplay(recording))).toBe('problem.replayImpossible');
  });

  test.each([
    ['score', ({ states }) => (states.at(-1).score += 10)],
    ['first lives', ({ states }) => (states[0].lives = 9)],
    ['tuning', ({ plans }) => (plans[0].tuning.ghostSpeed = 2)],
    [
      'maze',
      ({ plans }) =>
        (plans[0].maze = { ...plans[0].maze, tiles: plans[0].maze.tiles.replace('.', 'o') }),
    ],
    ['commands', ({ spells }) => spells.splice(20, 40)],
  ])('when its %s is forged and its checksum made good', (_, forge) => {
    const recording = parseReplay(FILE);
    forge(recording);
    expect(refusalOf(formatReplay(recording))).toBe('problem.replayDiffers');
  });
});

test('a game that met a bug since fixed picks up its stored states, but is not exact', () => {
  const engine = {
    ...ENGINE,
    advance(game, commands) {
      if (game.heroes[0].effort > 0) game.heroes[0].stride += 60;
      ENGINE.advance(game, commands);
    },
  };
  const { game, recording } = withMode('classic', { engine }, () => byBot({}, seconds(150)));
  expect(verify(recording)).toMatchObject({
    isExact: false,
    doubt: { key: 'problem.replayDiffers' },
  });

  const playhead = new Playhead(parseReplay(formatReplay(recording)));
  while (playhead.tick < game.tick) playhead.step();
  expect(playhead.game).toMatchObject({ tick: game.tick, score: game.score, night: game.night });
});

test('a game from a release with other tuning is exact, but is not vouched for', () => {
  const courseFor = (terms) => {
    const { lastNight, plan } = CLASSIC.courseFor(terms);
    const changes = { heroSpeed: 900, bitePoints: [7, 70], biteFreezeTicks: 0 };
    return { lastNight, plan: (n) => ({ ...plan(n), tuning: { ...plan(n).tuning, ...changes } }) };
  };
  const { game, recording } = withMode('classic', { courseFor }, () => byBot({}, seconds(60)));
  expect(verify(parseReplay(formatReplay(recording)))).toMatchObject({
    game: { score: game.score },
    isExact: true,
    doubt: { key: 'problem.otherPlans' },
  });
});

describe('a score carried over from a win', () => {
  const won = byBot({ difficulty: 'gentle', firstNight: 13 }, seconds(300));
  const sequel = sequelOf(won.recording.setup, won.game);
  const refusalWith = (prelude, changes = {}) =>
    refusalOf(formatReplay({ ...byBot({ ...sequel, ...changes }, 300).recording, prelude }));

  test('is vouched for with the game that won it', () => {
    expect(sequel).toMatchObject({ mode: 'classic', firstNight: 14 });
    expect(refusalWith(won.recording)).toBeUndefined();
  });

  test('is not without that game, nor if it is more than that game won', () => {
    const carried = { ...sequel.carried, scores: [999_999, 0, 0, 0] };
    expect(refusalWith(undefined)).toBe('problem.replayCarried');
    expect(refusalWith(won.recording, { carried })).toBe('problem.replayImpossible');
    expect(refusalWith(PLAYED.recording)).toBe('problem.replayImpossible');
  });
});
