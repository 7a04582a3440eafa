import { GRADES, marksOf } from '../../renderer/modes/witching/grades';
import { bundled } from '../bench/bundled';
import { medianOf, shareOfPlay } from './pilots';

const { watchHour, checkRegrowths } = await bundled('tests/balance/watch-hours.ts');

const PILOTS = ['novice', 'regular', 'expert'];
const SEEDS = Array.from({ length: 21 }, (_, i) => i + 1);
const watch = (options) => SEEDS.map((seed) => watchHour({ ...options, seed }));

export async function* witchingFigures() {
  for (const course of [1, 2, 3, 4, 'daily']) {
    const name = course === 'daily' ? 'Daily' : `Course ${course}`;
    const games = PILOTS.map((pilot) => watch({ course, pilot }));
    const scores = games.map((all) => medianOf(all, ({ score }) => score));
    const regular = games[1];
    const least = (read) => Math.min(...regular.map(read));
    yield { label: `${name}: fewest regrowths`, value: least((it) => it.regrowths), atLeast: 12 };
    yield { label: `${name}: idle play, %`, value: shareOfPlay(regular, 'idle'), atMost: 12 };
    yield {
      label: `${name}: last minute to first, at the least, %`,
      value: least((it) => (100 * it.lastMinute) / it.firstMinute),
      atLeast: 200,
    };
    for (const [i, pilot] of PILOTS.entries()) {
      if (i > 0)
        yield {
          label: `${name}: ${pilot}'s score to ${PILOTS[i - 1]}'s, %`,
          value: (100 * scores[i]) / scores[i - 1],
          atLeast: 130,
        };
      yield {
        label: `${name}: ${GRADES[i]} to ${pilot}'s score, %`,
        value: (100 * marksOf(course)[GRADES[i]]) / scores[i],
        atLeast: 85,
        atMost: 115,
      };
    }
  }
  yield {
    label: 'Expert who carries forty: longest line',
    value: medianOf(watch({ course: 1, pilot: 'expert', savesAt: 40 }), (it) => it.longestLine),
    atLeast: 40,
  };

  const { regrowths, stepsOfEyes, inWalls, cutOff, detours } = checkRegrowths(10_000);
  yield { label: 'Regrowths with one to four random players', value: regrowths, atLeast: 10_000 };
  yield { label: 'Left anyone in a wall', value: inWalls, atMost: 0 };
  yield { label: 'Left any ground cut off', value: cutOff, atMost: 0 };
  yield { label: 'Steps that eyes took meanwhile', value: stepsOfEyes, atLeast: 1000 };
  yield { label: 'Of those, off a shortest way home', value: detours, atMost: 0 };
}
