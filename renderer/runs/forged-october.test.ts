// @module-tag long
/** Every number of October's mechanics, and every tile that they go by, is forged in turn. */
import { expect, test } from 'vitest';
import { openReplay, sealReplay } from '../../tests/support/forgeries';
import { record, setupOf } from '../../tests/support/recordings';
import { PILOTS } from '../bot/pilots';
import { FileError } from '../formats/file-error';
import { MODES } from '../modes/registry';
import { seconds } from '../rules/units';
import { Playhead } from './playhead';
import { engineOf } from './recording';
import { formatReplay, parseReplay } from './replay-file';

const OBJECTIVES = ['shrines', 'captives', 'elder', 'gloom', 'spare-wisps'];
const GHOSTS = ['snipping', 'snuffing', 'hoarding'];
const KEEPERS = ['keeper', 'sexton', 'scarecrow', 'dowager', 'eel', 'moth', 'risen-king'];
const NUMBERS = [0, 1, 100, 2000, 36_000, 2 ** 31];
const MARKS = ['*', 'T', 'B', 'D', 'S', 'N', 'M', 'K', 'E', 'w', 'o', '+', 'Y', '123'];

function firstWith(id) {
  const course = MODES.arcade.courseFor(setupOf({ mode: 'arcade' }));
  return MODES.arcade.offer.nights.find((night) => id in course.plan(night).mechanics);
}

function replayOf(firstNight) {
  const pilot = PILOTS.expert({ mode: MODES.arcade, seed: 1, seat: 0 });
  const setup = setupOf({ mode: 'arcade', difficulty: 'gentle', firstNight });
  return openReplay(formatReplay(record(setup, seconds(15), (it) => [pilot(it)]).recording));
}

/** Of a list, only the first and the last are gone into. */
function* changesTo(value, path) {
  if (typeof value === 'number' || value === null)
    for (const number of NUMBERS) yield { path, value: number };
  else if (typeof value === 'object') {
    const keys = Object.keys(value);
    if (Array.isArray(value)) yield { path, value: [] };
    for (const key of Array.isArray(value)
      ? new Set([...keys.slice(0, 1), ...keys.slice(-1)])
      : keys)
      yield* changesTo(value[key], [...path, key]);
  }
}

/** Returns whether it was. */
function playIfRead(bytes) {
  let recording;
  try {
    recording = parseReplay(bytes);
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
  const playhead = new Playhead(recording);
  for (const { tick } of recording.states) {
    playhead.seek(tick);
    for (let i = 0; i < seconds(5); i++) playhead.step();
    engineOf(recording).snapshot(playhead.game);
  }
  // As a saved game does, it goes on past its last state.
  for (let i = 0; i < seconds(5); i++) engineOf(recording).advance(playhead.game, [{}]);
  return true;
}

test.each([...OBJECTIVES, ...GHOSTS, ...KEEPERS])('a forgery of %s is refused or played', (id) => {
  const { header, body } = replayOf(firstWith(id));
  const [plan, last] = [body.plans[0], body.states.length - 1];
  const changes = [
    ...changesTo(plan.mechanics[id], ['plans', 0, 'mechanics', id]),
    ...changesTo(body.states[last].mechanics[id], ['states', last, 'mechanics', id]),
    ...MARKS.filter((marks) => plan.maze.tiles.includes(marks[0])).map((marks) => ({
      path: ['plans', 0, 'maze', 'tiles'],
      value: plan.maze.tiles.replace(new RegExp(`[${marks}]`, 'g'), /[*K]/.test(marks) ? '#' : ' '),
      label: `no ${marks}`,
    })),
  ];
  let played = 0;
  const faults = changes.flatMap(({ path, value, label = JSON.stringify(value) }) => {
    const forged = structuredClone(body);
    path.slice(0, -1).reduce((part, key) => part[key], forged)[path.at(-1)] = value;
    try {
      played += Number(playIfRead(sealReplay({ header, body: forged })));
      return [];
    } catch (error) {
      return `${path.join('.')} = ${label}: ${error.stack.split('\n', 2).join('')}`;
    }
  });
  expect(faults).toEqual([]);
  expect(played).toBeGreaterThan(2);
});
