/** Lets a test draw its situation and play it. */
import { parseHmaze } from '../../renderer/formats/hmaze';
import { DIRECTION_NAMES } from '../../renderer/maze/direction';
import { NIGHTS_ENGINE } from '../../renderer/modes/nights-mode';
import { plainSetting } from '../../renderer/modes/pace';
import { planIn } from '../../renderer/modes/plans';
import { withMechanics, withTuning } from '../../renderer/rules/mechanic';
import { advanceNights } from '../../renderer/rules/nights';
import { snapshotOf } from '../../renderer/rules/snapshot';

export function rowsOf(drawing) {
  const lines = drawing.split('\n').filter((line) => line.trim() !== '');
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent));
}

export function mazeFile(tiles, fields = {}) {
  return JSON.stringify({ format: 'hallowmaze/maze', version: 1, name: 'Test', tiles, ...fields });
}

export function mazeOf(drawing, heights?) {
  return parseHmaze(mazeFile(rowsOf(drawing), heights && { heights: rowsOf(heights) }));
}

/** Ghosts chase from the first tick. */
export const ALWAYS_CHASE = { waveTicks: [1] };

/** A one-night game, already past "ready". `tuning` and `mechanics` go over those of night 1 on Normal. */
export function gameIn(maze, { tuning = {}, mechanics = {}, seed = 1, ...setup } = {}) {
  const usual = planIn(
    typeof maze === 'string' ? mazeOf(maze) : maze,
    'normal',
    plainSetting(1, 'normal'),
  );
  const plan = withMechanics(withTuning(usual, tuning), mechanics);
  const game = NIGHTS_ENGINE.start({ lastNight: 1, plan: () => plan }, { seed, ...setup });
  until(game, () => game.phase === 'playing');
  return game;
}

/** `'up'`, a diagonal such as `'up+left'`, or `null` for nothing held. */
function press(keys) {
  if (!keys) return {};
  const [dir, alsoDir] = keys.split('+').map((name) => DIRECTION_NAMES.indexOf(name));
  return { dir, alsoDir };
}

/** Returns the events on the way. An array of keys is by seat. */
export function hold(game, keys, ticks) {
  const events = [];
  for (let i = 0; i < ticks; i++) {
    advanceNights(game, [keys].flat().map(press));
    events.push(...game.events);
  }
  return events;
}

/** Holds the keys until the condition is met, and returns how many ticks that took. */
export function until(game, isDone, keys = null, limit = 20_000) {
  for (let ticks = 0; ticks <= limit; ticks++) {
    if (isDone()) return ticks;
    hold(game, keys, 1);
  }
  throw new Error(`Still waiting after ${limit} ticks: ${JSON.stringify(snapshotOf(game))}`);
}

export const heroOf = (game, index = 0) => snapshotOf(game).heroes[index];
export const ghostOf = (game, index = 0) => snapshotOf(game).ghosts[index];
