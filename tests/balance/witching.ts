import { GRADES, marksOf } from '../../renderer/modes/witching/grades';
import { bundled } from '../bench/bundled';
import { estimate, exactly } from './estimate';
import { medianOf, shareOfPlay } from './pilots';

const { watchHour, checkRegrowths } = await bundled('tests/balance/watch-hours.ts');

const PILOTS = ['novice', 'regular', 'expert'];
const SEEDS = 41;

export async function* witchingFigures(seeds) {
  const watch = (options) => seeds(SEEDS).map((seed) => watchHour({ ...options, seed }));
  for (const course of [1, 2, 3, 4, 'daily']) {
    const name = course === 'daily' ? 'Daily' : `Course ${course}`;
    const games = PILOTS.map((pilot) => watch({ course, pilot }));
    const scoreOf = (i, draw) => medianOf(draw(games[i]), ({ score }) => score);
    const regular = games[1];
    const least = (read) => estimate((draw) => Math.min(...draw(regular).map(read)));
    yield { label: `${name}: fewest regrowths`, ...least((it) => it.regrowths), atLeast: 12 };
    yield {
      label: `${name}: idle play, %`,
      ...estimate((draw) => shareOfPlay(draw(regular), 'idle')),
      atMost: 12,
    };
    yield {
      label: `${name}: last minute to first, at the least, %`,
      ...least((it) => (100 * it.lastMinute) / it.firstMinute),
      atLeast: 200,
      knownAt: course === 3 ? 149.5 : undefined,
    };
    for (const [i, pilot] of PILOTS.entries()) {
      if (i > 0)
        yield {
          label: `${name}: ${pilot}'s score to ${PILOTS[i - 1]}'s, %`,
          ...estimate((draw) => (100 * scoreOf(i, draw)) / scoreOf(i - 1, draw)),
          atLeast: 130,
        };
      yield {
        label: `${name}: ${GRADES[i]} to ${pilot}'s score, %`,
        ...estimate((draw) => (100 * marksOf(course)[GRADES[i]]) / scoreOf(i, draw)),
        atLeast: 85,
        atMost: 115,
      };
    }
  }
  const carriers = watch({ course: 1, pilot: 'expert', savesAt: 40 });
  yield {
    label: 'Expert who carries forty: longest line',
    ...estimate((draw) => medianOf(draw(carriers), (it) => it.longestLine)),
    atLeast: 40,
  };

  const { regrowths, stepsOfEyes, inWalls, cutOff, detours } = checkRegrowths(10_000);
  yield {
    label: 'Regrowths with one to four random players',
    ...exactly(regrowths),
    atLeast: 10_000,
  };
  yield { label: 'Left anyone in a wall', ...exactly(inWalls), atMost: 0 };
  yield { label: 'Left any ground cut off', ...exactly(cutOff), atMost: 0 };
  yield { label: 'Steps that eyes took meanwhile', ...exactly(stepsOfEyes), atLeast: 1000 };
  yield { label: 'Of those, off a shortest way home', ...exactly(detours), atMost: 0 };
}
