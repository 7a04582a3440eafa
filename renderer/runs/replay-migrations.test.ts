import { expect, test } from 'vitest';
import { recordRun } from '../../tests/support/endless';
import { record, recordBot, setupOf } from '../../tests/support/recordings';
import { migrate } from '../formats/versions';
import { packRecording, unpackRecording } from './replay-body';
import { REPLAY_MIGRATIONS } from './replay-migrations';

const SINCE_3 = ['leaving', 'mostRescuesPaid', 'slowsHunter', 'surgeMends', 'rescues'];

/** The recording as version 3 would have held it, read again. */
function through3(recording) {
  const text = JSON.stringify(packRecording(recording), (key, value) =>
    SINCE_3.includes(key) ? undefined : value,
  );
  return unpackRecording(migrate(JSON.parse(text), 3, REPLAY_MIGRATIONS));
}

const sending = (command, changes) => record(setupOf(changes), 10, () => [{}, command]).recording;
const HEAVY_SECOND = { mode: 'rooftops', builds: ['nimble', 'heavy', 'heavy', 'heavy'] };

test.each(['arcade', 'witching', 'endless', 'rooftops', 'harvest', 'classic'])(
  'a lone game of %s from version 3 has today’s plans',
  (mode) => {
    const { recording } = recordBot({ mode }, 10);
    expect(through3(recording).plans).toEqual(recording.plans);
  },
);

test.each([
  ['a leaver', () => sending({ leave: true }, { mode: 'harvest' }), { leaving: null }],
  [
    'a partner',
    () => sending({ join: 'hero' }, { mode: 'arcade' }),
    { together: { mostRescuesPaid: null }, leaving: { safeReturns: 1 } },
  ],
  [
    'a heavy hero',
    () => sending({ join: 'hero' }, HEAVY_SECOND),
    { stunts: { surgeMends: false } },
  ],
  ['a heavy seat left empty', () => sending({}, HEAVY_SECOND), { stunts: { surgeMends: true } }],
  [
    'Endless’s werewolf',
    () => recordRun({ hand: ['werewolf'] }, ({ tick }) => tick === 10).recording,
    { mercy: { slowsHunter: false } },
  ],
])('a game from version 3 with %s keeps the rules that it met', (_, play, tuning) => {
  const recording = play();
  const { prelude, ...read } = through3({ ...recording, prelude: recording });
  for (const { plans } of [read, prelude]) expect(plans[0].tuning).toMatchObject(tuning);
});
