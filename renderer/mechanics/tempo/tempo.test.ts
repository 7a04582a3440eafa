import { describe, expect, test } from 'vitest';
import {
  beCaught,
  darkBlocksIn,
  gather,
  hourWith,
  pass,
  ring,
  until,
  withGhostAtRest,
  withoutCalls,
} from '../../../tests/support/hours';
import { DOWN } from '../../maze/direction';
import { landmarks } from '../../maze/landmarks';
import { gridDistance } from '../../maze/maze';
import { eatAt } from '../../rules/pickups';
import { RINGS } from '../rings/rings';
import { beginPour } from '../wisps/pouring';
import { WISPS } from '../wisps/wisps';
import { safeMomentum, TEMPO } from './tempo';

const { momentumPerTempo, stepsLostIfCaught, topTempo } = TEMPO.usual;
const gaugeOf = (game) => [safeMomentum(TEMPO.of(game)), TEMPO.of(game).state.momentum];
const ringFour = (game) =>
  darkBlocksIn(game, 0)
    .slice(0, 4)
    .map((block) => ring(game, block).find(({ type }) => type === 'ring-closed'));

/** As a tick would, in one of its own. */
function happen(game, act) {
  game.schedule.beforeMoves.push(act);
  pass(game, 1);
  game.schedule.beforeMoves = game.schedule.beforeMoves.filter((it) => it !== act);
}

describe('the tempo', () => {
  test('gains one for each block, and what the chain multiplies that by is at stake', () => {
    const game = hourWith();
    ringFour(game);
    expect(gaugeOf(game)).toEqual([4, 1 + 2 + 3 + 3]);
    expect(TEMPO.of(game).state.tempo).toBe(1 + Math.floor(9 / momentumPerTempo));
  });

  test('keeps the stake when the line is saved, and loses it to a theft', () => {
    const [saver, victim] = [hourWith(), hourWith()];
    for (const game of [saver, victim]) ringFour(game);
    happen(saver, () => eatAt(saver, saver.heroes[0], landmarks(saver.board.maze, 'o')[0]));
    happen(victim, () => victim.events.push({ type: 'wisps-stolen', seat: 0 }));
    expect([saver, victim].map(gaugeOf)).toEqual([
      [9, 9],
      [4, 4],
    ]);
  });

  test('multiplies a ring', () => {
    const [slow, fast] = [0, 4].map((steps) => {
      const game = hourWith();
      TEMPO.of(game).state.momentum = steps * momentumPerTempo;
      pass(game, 1);
      return ringFour(game)[0].points;
    });
    expect(fast).toBe(5 * slow);
  });

  test('stakes nothing at the top, so that a theft there takes none of what was safe', () => {
    const game = hourWith();
    const most = (TEMPO.of(game).state.momentum = (topTempo - 1) * momentumPerTempo);
    ringFour(game);
    expect(gaugeOf(game)).toEqual([most, most]);
  });

  test('speeds up hero and ghosts alike', () => {
    const stridesAt = (momentum) => {
      const game = hourWith({ firstGhosts: 1, ghost: 100 });
      TEMPO.of(game).state.momentum = momentum;
      pass(game, 1);
      const actors = [game.heroes[0], game.ghosts[0]];
      const strides = [0, 0];
      for (let tick = 0; tick < 15; tick++) {
        const before = actors.map(({ x, y }) => ({ x, y }));
        pass(game, 1, { dir: DOWN });
        actors.forEach((actor, i) => (strides[i] += gridDistance(actor, before[i])));
      }
      return strides;
    };
    const [slow, fast] = [0, 9 * momentumPerTempo].map(stridesAt);
    expect(fast[0]).toBeGreaterThan(slow[0] + 2);
    expect(fast[1]).toBeGreaterThan(slow[1] + 1);
  });

  test('loses its stake to a catch, and some steps besides', () => {
    const game = withGhostAtRest();
    TEMPO.of(game).state.momentum = 3 * momentumPerTempo;
    ringFour(game);
    beCaught(game);
    const left = (3 - stepsLostIfCaught) * momentumPerTempo + 4;
    expect(gaugeOf(game)).toEqual([left, left]);
  });

  test('loses more to each catch than to the last', () => {
    const game = withGhostAtRest();
    const { state } = TEMPO.of(game);
    const losses = [1, 2, 3].map(() => {
      state.momentum = 30;
      beCaught(game);
      until(game, 'hero-arrived');
      return 30 - state.momentum - stepsLostIfCaught * momentumPerTempo;
    });
    expect(losses).toEqual([0, 1, 2].map((earlier) => earlier * TEMPO.usual.momentumPerCatch));
  });

  test('that saves drive rises more for one long save than for two short ones', () => {
    const bySaves = (plan) =>
      TEMPO.tuned(withoutCalls(plan), () => ({ drivenBy: 'saves', momentumPerTempo: 200 }));
    const temposAfter = [[20], [10, 10]].map((saves) => {
      const game = hourWith({}, bySaves);
      for (const count of saves) {
        gather(game, count);
        beginPour(WISPS.of(game), game.heroes[0], { x: 0, y: 0 });
        until(game, 'save-ended');
      }
      return TEMPO.of(game).state.tempo;
    });
    expect(temposAfter).toEqual([2, 1]);
  });
});

test('a chain owes only its first links, however long it grows', () => {
  const game = hourWith({}, (plan) => RINGS.tuned(plan, () => ({ owedLinks: 2 })));
  const [first, second] = ringFour(game);
  expect(RINGS.of(game).state.chains[0]).toEqual({ links: 4, owed: first.points + second.points });
});
