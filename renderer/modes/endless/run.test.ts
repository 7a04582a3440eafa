import { describe, expect, test } from 'vitest';
import { recordRun } from '../../../tests/support/endless';
import { until } from '../../../tests/support/games';
import { LONG } from '../../../tests/support/long';
import { recordBot } from '../../../tests/support/recordings';
import { FIRST_LOOKS } from '../../art/wardrobe';
import { TILE } from '../../maze/maze';
import { MOST_LEVEL } from '../../mechanics/cards/card';
import { HAND } from '../../mechanics/cards/cards';
import { CARD_NAMES, isBoon, levelOf } from '../../mechanics/cards/deck';
import { CROSSROADS } from '../../mechanics/crossroads/crossroads';
import { parseDocument } from '../../records/document-kind';
import { RECENT } from '../../records/scores';
import { tableFor } from '../../records/tables';
import { seconds } from '../../rules/units';
import { isOver } from '../../rules/world';
import { Playhead } from '../../runs/playhead';
import { newRecording, Recorder } from '../../runs/recording';
import { packRecording, unpackRecording } from '../../runs/replay-body';
import { formatReplay, parseReplay } from '../../runs/replay-file';
import { REPLAY_MIGRATIONS } from '../../runs/replay-migrations';
import { isOffered, sequelOf, startGame } from '../../runs/setup';
import { hasTodaysPlans, verify } from '../../runs/verify';
import { LAST_NIGHT } from './acts';
import { HERO_NAMES, HEROES } from './heroes';
import { ENDLESS } from './mode';

const { engine } = ENDLESS;
const asJson = (recording) => JSON.parse(JSON.stringify(packRecording(recording)));
const stored = (recording) => parseReplay(formatReplay(recording));
const heldBy = (game) => {
  const { cards, levels, purse } = engine.snapshot(game);
  return { cards, levels, purse, score: game.score, lives: game.lives };
};

/** Made when it is first asked for. */
function once(make) {
  let made;
  return () => (made ??= make());
}

describe('the last keeper', () => {
  test('wins the run as it falls, with nothing more to choose', () => {
    const { game } = recordRun({ ending: 'won' });
    until(game, () => isOver(game) || ENDLESS.awaitsChoice(game));
    expect([game.phase, game.night]).toEqual(['won', LAST_NIGHT]);
    expect(CROSSROADS.of(game).state.path.map(({ night }) => night - 1)).toEqual([
      ...Array(LAST_NIGHT).keys(),
    ]);
  });

  test.each(HERO_NAMES)('lets the %s go on with all that it had, and never win again', (hero) => {
    const levels = { lasso: 2, hoard: 3, [HEROES[hero].special]: 2 };
    const wishes = { hand: ['lasso', 'rot', 'hoard'], levels, options: { hero, moon: 3 } };
    const { game, recording } = recordRun({ ...wishes, ending: 'won', purse: 77 }, isOver);
    const setup = { ...recording.setup, ...sequelOf(recording.setup, game) };
    const next = startGame(setup);
    expect([isOffered(setup), next.night, heldBy(next)]).toEqual([
      true,
      LAST_NIGHT + 1,
      heldBy(game),
    ]);
    expect(levelOf(HAND.of(next), HEROES[hero].special)).toBe(2);
    expect(tableFor(setup)).not.toBe(tableFor(recording.setup));
    expect(recordRun({ ...setup, night: 2 * LAST_NIGHT, stop: 'roads' }).game.phase).toBe(
      'cleared',
    );
  });

  test('that has not fallen leaves nothing to go on with', () => {
    const { game, recording } = recordRun({ night: LAST_NIGHT, ending: 'lost' }, isOver);
    expect([game.phase, sequelOf(recording.setup, game)]).toEqual(['lost', null]);
  });
});

describe('a replay', () => {
  const ofTwo = once(() =>
    recordRun(
      { roles: ['hero', 'hero', null, null], difficulty: 'gentle' },
      ({ night }) => night === 2,
    ),
  );
  function forged(forge) {
    const body = asJson(ofTwo().recording);
    forge(body);
    return unpackRecording(body);
  }
  const first = (body) => body.states[0].mechanics;
  const planned = (body) => body.plans[0].mechanics;

  test('of two players and their picks is vouched for', () => {
    const { game, recording } = ofTwo();
    const verdict = verify(stored(recording));
    expect([game.night, verdict.doubt, heldBy(verdict.game)]).toEqual([2, null, heldBy(game)]);
    expect(hasTodaysPlans(stored(recording))).toBe(true);
  });

  test('with every card in play goes on from any stored state as it did', LONG, () => {
    const hand = CARD_NAMES.filter((it) => !isBoon(it));
    const whole = stored(recordRun({ hand }, ({ night }) => night === 3).recording);
    const playhead = new Playhead(whole);
    for (const [i, state] of whole.states.slice(1).entries()) {
      playhead.seek(whole.states[i].tick);
      const { game: played } = playhead;
      while (playhead.tick < state.tick) playhead.step();
      expect(engine.save(played)).toEqual(state);
    }
  });

  test.each([
    ['a hand that was never picked', (body) => first(body).cards.hand.push('magnet')],
    ['a purse that was never filled', (body) => (first(body).purse.wisps = 900)],
    ['a stronger card', (body) => (planned(body).cards.numbers.magnet[0].reach += 1)],
    ['a stacked deck', (body) => body.plans.at(-1).mechanics.crossroads.prizes.reverse()],
    ['a cheaper pedlar', (body) => (planned(body).crossroads.prices.life = 1)],
    ['a harder moon than it was played under', (body) => (body.setup.options = { moon: 2 })],
    ['a hero that there is not', (body) => (body.setup.options = { hero: 'nobody' })],
  ])('with %s is not vouched for', (_, forge) => {
    expect(verify(forged(forge)).doubt).not.toBe(null);
  });

  function sprout({ cards }, tile) {
    cards.hand.push('regrowth');
    cards.memories.regrowth = { spots: [{ tile, until: 1 }] };
  }

  test('with a pumpkin growing back in its place is read', () => {
    const pumpkin = ofTwo().recording.plans[0].maze.tiles.indexOf(TILE.pumpkin);
    expect(() => forged((body) => sprout(first(body), pumpkin))).not.toThrow();
  });

  test.each([
    ['a card held twice', (body) => (first(body).cards.hand = ['lasso', 'lasso'])],
    ['a card past its best', (body) => (first(body).cards.levels.dash = MOST_LEVEL + 1)],
    ['a guest who is not there', (body) => (first(body).cards.hand = ['guest'])],
    ['a pumpkin growing in a wall', (body) => sprout(first(body), 0)],
    ['a boundless magnet', (body) => (planned(body).cards.numbers.magnet[0].reach = 1e6)],
    ['a debt', (body) => (first(body).purse.wisps = -1)],
    ['a prize with no numbers', (body) => delete planned(body).cards.numbers.magnet],
    ['no wisps', (body) => delete planned(body).wisps],
  ])('with %s is refused', (_, forge) => {
    expect(() => forged(forge)).toThrow(/badField/);
  });
});

describe('a whole run', LONG, () => {
  /** The bot's first win on Gentle. */
  const won = once(() => {
    for (let seed = 1; seed <= 10; seed++) {
      const run = recordRun({ seed, difficulty: 'gentle' }, ({ tick }) => tick > seconds(3600));
      if (run.game.phase === 'won') return run;
    }
    throw new Error('The bot has won none of ten');
  });

  function goOn(changeKit, { prelude } = { prelude: won().recording }) {
    const { game: last, recording } = won();
    const setup = { ...recording.setup, ...sequelOf(recording.setup, last) };
    changeKit(setup.carried.kit);
    const [game, bot] = [startGame(setup), ENDLESS.createBot(0)];
    const recorder = new Recorder(newRecording(game, { setup, looks: FIRST_LOOKS, prelude }));
    while (game.tick < seconds(20) && !isOver(game)) recorder.advance(game, [bot(game)]);
    return verify(stored(recorder.upTo(game)));
  }

  test('is exact, vouched for, and has today’s plans', () => {
    const recording = stored(won().recording);
    expect(verify(recording)).toMatchObject({ isExact: true, doubt: null, game: { phase: 'won' } });
    expect(hasTodaysPlans(recording)).toBe(true);
  });

  test('vouches for going on from it, with its own kit and no other', () => {
    const doubts = [goOn(() => {}), goOn((kit) => kit.purse++), goOn(() => {}, {})];
    expect(doubts.map(({ doubt }) => doubt?.key)).toEqual([
      undefined,
      'problem.replayImpossible',
      'problem.replayCarried',
    ]);
  });
});

describe('what replays of version 2 call Endless', () => {
  test('is a replay of Classic, and still vouched for', () => {
    const body = asJson(recordBot({ mode: 'classic', firstNight: 14 }, 600).recording);
    body.setup.mode = 'endless';
    const recording = unpackRecording(REPLAY_MIGRATIONS[1](body));
    expect([recording.setup.mode, verify(recording).doubt]).toEqual(['classic', null]);
  });

  test('keeps its table to itself, and is Classic among the recent games', () => {
    expect(tableFor({ mode: 'endless', difficulty: 'normal' })).not.toBe('endless-normal');
    const { looks } = recordBot({}, 0).recording;
    const entry = { id: 'a', name: '', look: looks[0], score: 9, night: 14, players: 1 };
    const entries = [{ ...entry, speed: 100, date: '2026-10-31', title: null, mode: 'endless' }];
    const text = JSON.stringify({ format: 'hallowmaze/recent', version: 1, entries });
    expect(parseDocument(RECENT, text).value.entries).toEqual([{ ...entries[0], mode: 'classic' }]);
  });
});
