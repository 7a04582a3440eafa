import { describe, expect, test } from 'vitest';
import { recordRun } from '../../../tests/support/endless';
import { recordBot } from '../../../tests/support/recordings';
import { checkMaze } from '../../maze/check';
import { HAND } from '../../mechanics/cards/cards';
import { CARD_NAMES, isSpecial, isTrick } from '../../mechanics/cards/deck';
import { offerTo } from '../../mechanics/cards/hand';
import { LATENESS, latenessOf } from '../../mechanics/lateness/lateness';
import { parseDocument } from '../../records/document-kind';
import { RECENT } from '../../records/scores';
import { tableFor } from '../../records/tables';
import { seconds } from '../../rules/units';
import { Playhead } from '../../runs/playhead';
import { resumeGame } from '../../runs/recording';
import { packRecording, unpackRecording } from '../../runs/replay-body';
import { formatReplay, parseReplay } from '../../runs/replay-file';
import { REPLAY_MIGRATIONS } from '../../runs/replay-migrations';
import { verify } from '../../runs/verify';
import { ENDLESS } from './mode';
import { endlessPlan } from './nights';

const ENGINE = ENDLESS.engine;

const plan = (night, seed = 1) => endlessPlan(seed, night, 'normal');
const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const handIn = (game) => HAND.of(game).state.hand;
const offerIn = (tonight, hand) => offerTo({ tuning: HAND.tuningIn(tonight), state: { hand } });
const asJson = (recording) => JSON.parse(JSON.stringify(packRecording(recording)));

describe('nights', () => {
  test('each can be played and stored, however far on, and the king comes every sixth', () => {
    for (const night of [...upTo(30), 600, 999_999]) {
      const tonight = plan(night, night);
      expect(checkMaze(tonight.maze)).toEqual([]);
      expect(ENGINE.planSchema.parse(tonight)).toEqual(tonight);
      expect(tonight.maze.tiles.includes('K')).toBe(night % 6 === 0);
    }
  });

  test('they begin gently, and ghosts gain on the hero night after night', () => {
    const shares = upTo(30).map((night) => {
      const { ghostSpeed, heroSpeed } = plan(night).tuning;
      return ghostSpeed / heroSpeed;
    });
    expect(shares[0]).toBeLessThan(0.75);
    expect(shares.slice(1).every((share, i) => share > shares[i])).toBe(true);
    expect(plan(1).maze.tiles.replace(/[#. woPE-]/g, '')).toBe('GG');
  });

  test('no two nights of a round look alike', () => {
    for (const seed of upTo(5))
      expect(new Set(upTo(6).map((night) => plan(6 + night, seed).maze.theme)).size).toBe(6);
  });

  test('one that drags on speeds its ghosts up', () => {
    const late = { tuning: LATENESS.tuningIn(plan(1)), state: { duskAt: 500 } };
    const at = (time) => latenessOf({ ...late, world: { clock: 500 + seconds(time) } });
    expect([at(100), at(130)]).toEqual([0, 20]);
  });
});

describe('the offer', () => {
  test('is first of a Special, another treat and a trick', () => {
    for (const seed of upTo(20)) {
      const offer = offerIn(plan(1, seed), []);
      expect([isSpecial(offer[0]), ...offer.map(isTrick)]).toEqual([true, false, false, true]);
      expect(offer).not.toContain('bellows');
    }
  });

  test('never repeats a card that is held, and runs out with the deck', () => {
    const hand = [];
    for (let offer; (offer = offerIn(plan(hand.length + 1), hand)).length > 0;)
      hand.push(offer.at(-1));
    expect(hand.toSorted()).toEqual(CARD_NAMES.toSorted());
  });

  test.each([
    [[{ action: 'pick-3' }], 2],
    [[{}, { action: 'pick-2' }, { action: 'pick-3' }], 1],
    [[], 0],
  ])('is answered by %j with its card %i, as the next night begins', (commands, place) => {
    const { game } = recordRun();
    const offer = offerTo(HAND.of(game));
    ENGINE.advance(game, commands);
    expect([game.night, game.phase, handIn(game)]).toEqual([2, 'ready', [offer[place]]]);
    ENGINE.advance(game, [{ action: 'pick-1' }]);
    expect(handIn(game)).toHaveLength(1);
  });

  test('is not waited for once every card is held', () => {
    const { game } = recordRun({ hand: CARD_NAMES }, ({ night }) => night === 2);
    expect([game.night, handIn(game).length]).toEqual([2, CARD_NAMES.length]);
  });
});

test('a run that was put down goes on into the nights that it would have had', () => {
  const { game, recording } = recordRun();
  const resumed = resumeGame(parseReplay(formatReplay(recording)));
  for (const it of [game, resumed]) ENGINE.advance(it, [{ action: 'pick-2' }]);
  expect([resumed.plan, ENGINE.save(resumed)]).toEqual([plan(2), ENGINE.save(game)]);
});

describe('a replay', () => {
  const roles = ['hero', 'hero', null, null];
  const { game, recording } = recordRun({ roles, seed: 3 }, ({ night }) => night === 4);

  test('of two players and their picks is vouched for', () => {
    const verdict = verify(parseReplay(formatReplay(recording)));
    expect(handIn(game)).toHaveLength(3);
    expect([verdict.doubt, handIn(verdict.game)]).toEqual([null, handIn(game)]);
  });

  test('with every card in play goes on from any stored state as it did', () => {
    const whole = recordRun({ hand: CARD_NAMES }, ({ night }) => night === 3).recording;
    const { states } = unpackRecording(asJson(whole));
    const playhead = new Playhead(whole);
    for (const [i, state] of states.slice(1).entries()) {
      playhead.seek(states[i].tick);
      const { game: played } = playhead;
      while (playhead.tick < state.tick) playhead.step();
      expect(ENGINE.save(played)).toEqual(state);
    }
  });

  test.each([
    ['a hand that was never picked', (body) => body.states[0].mechanics.cards.hand.push('magnet')],
    ['a stronger card', (body) => (body.plans[0].mechanics.cards.numbers.dash.restTicks = 1)],
    ['a stacked deck', (body) => body.plans.at(-1).mechanics.cards.deck.reverse()],
  ])('with %s is not vouched for', (_, forge) => {
    const body = asJson(recording);
    forge(body);
    expect(verify(unpackRecording(body)).doubt).not.toBe(null);
  });

  function sprout(cards, tile) {
    cards.hand.push('regrowth');
    cards.memories.regrowth = { spots: [{ tile, until: 1 }] };
  }

  test('with a pumpkin growing back in its place is read', () => {
    const body = asJson(recording);
    sprout(body.states[0].mechanics.cards, recording.plans[0].maze.tiles.indexOf('o'));
    expect(() => unpackRecording(body)).not.toThrow();
  });

  test.each([
    ['a card held twice', (body) => (body.states[1].mechanics.cards.hand = ['dash', 'dash'])],
    ['a guest who is not there', (body) => (body.states[0].mechanics.cards.hand = ['guest'])],
    ['a pumpkin growing in a wall', (body) => sprout(body.states[0].mechanics.cards, 0)],
    ['a boundless magnet', (body) => (body.plans[0].mechanics.cards.numbers.magnet.reach = 1e6)],
    ['no wisps', (body) => delete body.plans[0].mechanics.wisps],
  ])('with %s is refused', (_, forge) => {
    const body = asJson(recording);
    forge(body);
    expect(() => unpackRecording(body)).toThrow(/badField/);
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
    expect(tableFor({ mode: 'endless', difficulty: 'normal' })).toBe('cards-normal');
    const { looks } = recordBot({}, 0).recording;
    const entry = { id: 'a', name: '', look: looks[0], score: 9, night: 14, players: 1 };
    const entries = [{ ...entry, speed: 100, date: '2026-10-31', title: null, mode: 'endless' }];
    const text = JSON.stringify({ format: 'hallowmaze/recent', version: 1, entries });
    expect(parseDocument(RECENT, text).value.entries).toEqual([{ ...entries[0], mode: 'classic' }]);
  });
});
