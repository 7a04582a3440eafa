/** What somebody who adds to the game has to do, and that it costs earlier replays nothing. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { card, levelsOf } from '../../renderer/mechanics/cards/card';
import { HAND } from '../../renderer/mechanics/cards/cards';
import { CARDS } from '../../renderer/mechanics/cards/deck';
import { CROSSROADS } from '../../renderer/mechanics/crossroads/crossroads';
import { GATE } from '../../renderer/mechanics/gate/gate';
import { MECHANICS } from '../../renderer/mechanics/registry';
import { SWEETS } from '../../renderer/mechanics/sweets/sweets';
import { MODES } from '../../renderer/modes/registry';
import { defineMechanic, withMechanics, without, withTuning } from '../../renderer/rules/mechanic';
import { between, count } from '../../renderer/rules/schema';
import { award } from '../../renderer/rules/score';
import { GHOST_KINDS } from '../../renderer/rules/targets';
import { seconds } from '../../renderer/rules/units';
import { Playhead } from '../../renderer/runs/playhead';
import { formatReplay, parseReplay } from '../../renderer/runs/replay-file';
import { verify } from '../../renderer/runs/verify';
import { recordBot, withMode } from '../support/recordings';
import { LONG } from '../support/long';

/** An objective: the night is won at so many sweets. */
const QUOTA = defineMechanic({
  id: 'quota',
  tuning: z.object({ sweets: between(1, 100) }),
  usual: { sweets: 40 },
  state: { schema: z.object({ eaten: count }), atDusk: () => ({ eaten: 0 }) },
  on: {
    answer({ world, state }) {
      state.eaten += world.events.filter(({ type }) => type === 'sweet-eaten').length;
    },
    isMet: ({ state, tuning }) => state.eaten >= tuning.sweets,
  },
});
MECHANICS.push(QUOTA);

let chases = 0;
GHOST_KINDS.mirror = {
  corner: { x: 0, y: 0 },
  chase(hero) {
    chases++;
    return { x: hero.y, y: hero.x };
  },
};

CARDS.tip = card({
  numbers: { points: 7 },
  memory: { schema: z.object({ paid: count }), fresh: () => ({ paid: 0 }), lastsTheNight: true },
  answer({ world, numbers, memory }, hero, { type }) {
    if (type !== 'sweet-eaten') return;
    award(world, hero, numbers.points);
    memory.paid += numbers.points;
  },
});

/** Endless's first night, twice, with all three. What the second asks for depends on how the first went. */
const { courseFor } = MODES.endless;
const WITH_ADDITIONS = {
  courseFor: (setup) => ({
    lastNight: Infinity,
    plan(night, before) {
      const usual = courseFor(setup).plan(1);
      const plan = withMechanics(without(usual, SWEETS, GATE, CROSSROADS), {
        ...QUOTA.listed(before?.score > 0 ? { sweets: 100 } : {}),
        ...HAND.listed({ deck: ['tip'], numbers: { tip: levelsOf(CARDS.tip) } }),
      });
      return withTuning(plan, { ghostKinds: ['mirror', 'grim'], waveTicks: [1] });
    },
  }),
};

test('a new mechanic, ghost and card are played, recorded and verified', () => {
  const { game, file, verdict } = withMode('endless', WITH_ADDITIONS, () => {
    const played = recordBot({ mode: 'endless', difficulty: 'gentle' }, seconds(25));
    const bytes = formatReplay(played.recording);
    return { game: played.game, file: bytes, verdict: verify(parseReplay(bytes)) };
  });
  const { tuning, state } = QUOTA.of(game);
  expect({ night: game.night, ...tuning }).toEqual({ night: 2, sweets: 100 });
  expect(state.eaten).toBeGreaterThan(0);
  expect(HAND.of(game).state).toMatchObject({
    hand: ['tip'],
    memories: { tip: { paid: 7 * state.eaten } },
  });
  expect(game.ghosts[0].kind).toBe('mirror');
  expect(chases).toBeGreaterThan(0);
  expect(verdict).toMatchObject({ isExact: true, doubt: null, game: { score: game.score } });

  const playhead = new Playhead(parseReplay(file));
  playhead.seek(game.tick);
  expect(QUOTA.of(playhead.game).state).toEqual(state);
  expect(verify(parseReplay(file))).toMatchObject({
    isExact: true,
    doubt: { key: 'problem.otherPlans' },
  });
});

const RELEASED = join(import.meta.dirname, '../released');
const REPLAYS = readdirSync(RELEASED, { recursive: true }).filter((it) => it.endsWith('.hreplay'));

test('released replays are still exact', LONG, () => {
  expect(REPLAYS.length).toBeGreaterThan(10);
  const strayed = REPLAYS.filter(
    (path) => !verify(parseReplay(readFileSync(join(RELEASED, path)))).isExact,
  );
  expect(strayed).toEqual([]);
});
