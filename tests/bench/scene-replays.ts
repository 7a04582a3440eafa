/** Short replays of the busiest moments. Bundled by scenes.ts. */
import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { savingAt } from '../../renderer/bot/habits';
import { SKILLS } from '../../renderer/bot/human/skills';
import { lengthOfLine } from '../../renderer/mechanics/wisps/lines';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { MODES } from '../../renderer/modes/registry';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { newRecording, Recorder } from '../../renderer/runs/recording';
import { formatReplay } from '../../renderer/runs/replay-file';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';

/** The picture settles for the first two seconds, and the moment comes two seconds after that. */
const LEAD = seconds(4);
const LENGTH = seconds(10);

const has =
  (type, holds = () => true) =>
  ({ events }) =>
    events.some((it) => it.type === type && holds(it));

/** The set-up, the line that the pilot saves at if there is a pilot, and the moment. */
const SCENES = {
  'Forty wisps': [
    { mode: 'witching' },
    80,
    (game) => lengthOfLine(WISPS.of(game), 0) >= 40 && game.clock < seconds(294),
  ],
  'A regrowth': [{ mode: 'witching' }, 18, has('quarter-regrown')],
  'A big save': [
    { mode: 'arcade', firstNight: 2 },
    18,
    has('surge-began', ({ count }) => count >= 18),
  ],
  'A great ring': [
    { mode: 'arcade', firstNight: 1 },
    36,
    has('ring-closed', ({ blocks }) => blocks.length >= 3),
  ],
  Darkness: [
    { mode: 'arcade', firstNight: 7 },
    18,
    (game) => lengthOfLine(WISPS.of(game), 0) >= 10,
  ],
  'Standing still in the dark': [{ mode: 'arcade', firstNight: 7 }, null, () => true],
  'The king’s change of phase': [{ mode: 'arcade', firstNight: 31 }, 36, has('keeper-enraged')],
  'The Eel’s ring': [
    { mode: 'arcade', firstNight: 24 },
    18,
    has('keeper-moved', ({ stance }) => stance === 'down'),
  ],
  'Versus for four, once ground is taken': [
    { mode: 'versus', roles: Array(4).fill('hero') },
    18,
    has('block-taken'),
  ],
};

function replayOf([terms, savesAt, isMoment], seed = 1) {
  const setup = setupOf({ ...terms, seed, lastNight: terms.firstNight });
  const { engine, createHuman } = MODES[setup.mode];
  const begin = () => {
    const pilots = setup.roles
      .filter(Boolean)
      .map((_, seat) =>
        savesAt ? createHuman({ ...SKILLS.expert, ...savingAt(savesAt) }, seed, seat) : () => ({}),
      );
    return [startGame(setup), (game) => pilots.map((pilot) => pilot(game))];
  };
  const [trial, steer] = begin();
  while (!isOver(trial) && !(trial.tick > LEAD && isMoment(trial)))
    engine.advance(trial, steer(trial));
  if (isOver(trial)) return replayOf([terms, savesAt, isMoment], seed + 1);

  const [game, play] = begin();
  while (game.tick < trial.tick - LEAD) engine.advance(game, play(game));
  const recorder = new Recorder(newRecording(game, { setup, looks: FIRST_LOOKS }));
  for (let ticks = 0; ticks < LENGTH; ticks++) recorder.advance(game, play(game));
  return new TextDecoder().decode(formatReplay(recorder.upTo(game)));
}

export const sceneReplays = () =>
  Object.entries(SCENES).map(([name, scene]) => [name, replayOf(scene)]);
