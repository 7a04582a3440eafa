/** Small drawn nights in which to play a card, and a table that has every card of a group played at every level. */
import { describe, expect, test } from 'vitest';
import { levelsOf } from '../../renderer/mechanics/cards/card';
import { HAND } from '../../renderer/mechanics/cards/cards';
import { COVER } from '../../renderer/mechanics/cover/cover';
import { GREED } from '../../renderer/mechanics/greed/greed';
import { HUNTER } from '../../renderer/mechanics/hunter/hunter';
import { PURSE } from '../../renderer/mechanics/purse/purse';
import { RINGS } from '../../renderer/mechanics/rings/rings';
import { SWEETS } from '../../renderer/mechanics/sweets/sweets';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { ENDLESS } from '../../renderer/modes/endless/mode';
import { plainSetting } from '../../renderer/modes/pace';
import { BRISK, listing, withRings } from '../../renderer/modes/plans';
import { SPECIAL } from '../../renderer/rules/command';
import { layFood } from '../../renderer/rules/pickups';
import { tileAt } from '../../renderer/rules/movement';
import { TILE } from '../../renderer/maze/maze';
import { seconds, STEPS_PER_TILE } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { hold, mazeOf, until } from './games';
import { standHero } from './keepers';
import { giveWisps, ledBy, nudge, ofType, standGhost, walk } from './rings';

/** From the top lane to the bottom one. */
const DOWN = 3;
const ROAD_TILES = 70;
const widthOf = (rim) => rim / 2 - DOWN;
const cornerOf = (rims, block) => rims.slice(0, block).reduce((x, rim) => x + widthOf(rim), 1);

/**
 * A row of blocks with those rims, and then a road with those marks on it. The hero begins at 1, 1, and
 * three ghosts are walled in until they are stood out. With two rims of 12:
 *
 *     ###############
 *     #P      ROAD o.#
 *     # ## ## #######
 *     # ## ## #######
 *     #       #######
 *     ###############
 *     #G#G#G#########
 */
function streetOf(rims, road) {
  const between = rims.map((rim) => `${'#'.repeat(widthOf(rim) - 1)} `).join('');
  const lane = ' '.repeat(between.length);
  const top = `#P${lane}${road.padEnd(ROAD_TILES)}o.#`;
  const below = rims.length > 0 ? [`# ${between}`, `# ${between}`, `# ${lane}`] : ['', '', ''];
  const rows = ['', top, ...below, '', '#G#G#G', ''];
  return mazeOf(rows.map((row) => row.padEnd(top.length, '#')).join('\n'));
}

/**
 * Already past "ready". `dealt` is the hand, with each card's level, and `cards` is more of its tuning.
 * Ghosts stay where they are stood, and nothing stops for a bite.
 */
export function streetWith(dealt, situation = {}) {
  const { rims = [], road = '', line = 0, cards, tuning, mechanics, ...opening } = situation;
  const maze = streetOf(rims, road);
  const wisps = WISPS.tuningIn(withRings({ maze, mechanics: WISPS.listed() }));
  const plan = {
    maze,
    tuning: {
      ...plainSetting(1, 'normal').tuning,
      ...BRISK,
      ghostSpeed: 0,
      hasteSpeed: 0,
      biteFreezeTicks: 0,
      ...tuning,
    },
    mechanics: {
      ...listing(COVER, HUNTER, GREED, RINGS, SWEETS, PURSE),
      ...WISPS.listed(wisps),
      ...HAND.listed({ dealt, setSize: null, ...cards }),
      ...mechanics,
    },
  };
  const course = { lastNight: Infinity, plan: () => plan };
  const game = ENDLESS.engine.start(course, { seed: 1, ...opening });
  until(game, () => game.phase === 'playing');
  giveWisps(game, line);
  return Object.assign(game, { rims });
}

/**
 * Runs each card's proof at each of its levels. A proof is handed the card's numbers, and `street`, which
 * begins a game with the card. `plain` begins the same game without it, and `both` plays the two alike.
 */
export function proveCards(group, proofs) {
  test('every card here has its proof', () => {
    expect(Object.keys(proofs).toSorted()).toEqual(Object.keys(group).toSorted());
  });
  for (const [name, proofsOfCard] of Object.entries(proofs))
    describe(name, () => {
      for (const [says, prove] of Object.entries(proofsOfCard))
        test.each(levelsOf(group[name]).map((numbers, i) => [i + 1, numbers]))(
          `${says}, at level %i`,
          (level, numbers) => {
            const plain = (situation) => streetWith({ ...situation?.beside }, situation);
            const street = (situation) =>
              streetWith({ ...situation?.beside, [name]: level }, situation);
            const both = (situation, play) => [play(plain(situation)), play(street(situation))];
            prove(numbers, { name, level, street, plain, both });
          },
        );
    });
}

/** The hero stands still for so long on the play clock. Returns the events meanwhile. */
export function wait(game, ticks) {
  const [events, end] = [[], game.clock + ticks];
  while (game.clock < end && !isOver(game)) events.push(...nudge(game));
  return events;
}

/** How long it is, on the play clock, until that happens. */
export function ticksUntil(game, type) {
  const from = game.clock;
  nudge(game);
  for (const limit = game.tick + seconds(120); countOf(game.events, type) === 0; nudge(game))
    if (game.tick > limit || isOver(game)) throw new Error(`There has been no ${type}`);
  return game.clock - from;
}

/** Round those blocks, with a line made long enough. Returns the events on the way. */
export function goRound(game, first = 0, last = first) {
  const [left, right] = [cornerOf(game.rims, first), cornerOf(game.rims, last + 1)];
  const across = right - left;
  until(game, () => game.phase === 'playing');
  giveWisps(game, 2 * (across + DOWN) - RINGS.usual.grace - ledBy(game));
  standHero(game, [left, 1]);
  return walk(game, `r${across} d${DOWN} l${across} u${DOWN}`);
}

/** The same. Returns the ring. */
export const ring = (...round) => ofType(goRound(...round), 'ring-closed')[0];

/** So many blocks, one after another. Returns the rings. */
export const chainOf = (game, links) => Array.from({ length: links }, (_, i) => ring(game, i));

export const rimsOf = (count, rim = 12) => Array(count).fill(rim);
export const columnOf = ({ heroes: [hero] }) => hero.x / STEPS_PER_TILE;

/** Out of reach of any block, with its line laid out behind it. */
export function goDownRoad(game) {
  standHero(game, [cornerOf(game.rims, game.rims.length) + 2, 1]);
  return walk(game, `r${Math.max(1, ledBy(game))}`);
}

/** On the top lane, so many tenths to the right of the hero. */
export function ghostAhead(game, tenths, index = 0) {
  const ghost = standGhost(game, [columnOf(game) + Math.floor(tenths / STEPS_PER_TILE), 1], index);
  ghost.x += tenths % STEPS_PER_TILE;
  return ghost;
}

/** Back in its cell. */
export function shutAway(game, index = 0) {
  standGhost(game, [1 + 2 * index, DOWN + 3], index).state = 'waiting';
}

/** The hero takes a step to the right, into a frightened ghost. Returns the events on the way. */
export function biteOne(game, frightTicks = seconds(2)) {
  game.frightEndsAt = game.clock + frightTicks;
  ghostAhead(game, STEPS_PER_TILE).frightened = true;
  const events = walk(game, 'r');
  shutAway(game);
  return events;
}

/** The first ghost is stood on the hero's line, so many wisps back. Returns the events of that tick. */
export function standOnLine(game, wispsBack = 3) {
  standGhost(game, [columnOf(game) - wispsBack, 1]);
  return wait(game, 1);
}

/** The hero takes a step to the right, onto a pumpkin. Returns the events until all its line is saved. */
export function saveLine(game) {
  layFood(game, tileAt(game.board.maze, game.heroes[0]) + 1, TILE.pumpkin);
  const events = walk(game, 'r');
  while (WISPS.of(game).state.pours.length > 0) events.push(...hold(game, null, 1));
  return events;
}

/** Returns the events of that tick. */
export function pressSpecial(game) {
  ENDLESS.engine.advance(game, [{ action: SPECIAL }]);
  return game.events;
}

export const countOf = (events, type) => ofType(events, type).length;
export const bittenIn = (events) => ofType(events, 'ghost-bitten').map(({ ghost }) => ghost);
