import { seedOn } from '../../renderer/modes/daily/mode';
import { GRADES, marksOf } from '../../renderer/modes/witching/grades';
import { bundled } from '../bench/bundled';
import { estimate, exactly, shareOf } from './estimate';
import { medianOf } from './pilots';
import { FIRST_SEEDS } from './seeds';

const { watchHour, checkRegrowths } = await bundled('tests/balance/watch-hours.ts');

const PILOTS = ['novice', 'regular', 'expert'];
const SEEDS = { pilot: 41, blind: 12, hoarder: 15, hopeless: 3, day: 3 };
/** Beyond the longest ring that the moonlit quarter calls for. */
const BLIND_SAVES_AT = [1, 12, 24, 40, Infinity];
const DAY_MS = 86_400_000;

const scoreOf = (games) => medianOf(games, ({ score }) => score);
const scoreAt = (games, share) =>
  games.map(({ score }) => score).sort((a, b) => a - b)[Math.round(share * (games.length - 1))];
const against = (games, others) =>
  estimate((draw) => (100 * scoreOf(draw(games))) / scoreOf(draw(others)));

function* courseFigures(course, seeds) {
  const watch = (count, options) =>
    seeds(count).map((seed) => watchHour({ ...options, course, seed }));
  const games = PILOTS.map((pilot) => watch(SEEDS.pilot, { pilot }));
  const [, regular, expert] = games;
  const marks = marksOf(course);

  for (const [i, pilot] of PILOTS.entries()) {
    yield {
      label: `${pilot}'s score, thousands`,
      ...estimate((draw) => scoreOf(draw(games[i])) / 1000),
    };
    if (i > 0)
      yield {
        label: `that to ${PILOTS[i - 1]}'s, %`,
        ...against(games[i], games[i - 1]),
        atLeast: 130,
      };
    yield {
      label: `${GRADES[i]} to that, %`,
      ...against([{ score: marks[GRADES[i]] }], games[i]),
      atLeast: 85,
      atMost: 115,
    };
  }
  yield {
    label: "expert's ninetieth percentile to its tenth, %",
    ...estimate((draw) => (100 * scoreAt(draw(expert), 0.9)) / scoreAt(draw(expert), 0.1)),
    atMost: 160,
  };
  const blind = BLIND_SAVES_AT.map((savesAt) =>
    watch(SEEDS.blind, { pilot: 'expert', habit: 'blind', savesAt }),
  );
  yield {
    label: 'blind expert below bronze, at five lengths, %',
    ...shareOf(blind.flat(), ({ score }) => score < marks.bronze),
    atLeast: 95,
  };
  const byHabit = (habit, count) => watch(count, { pilot: 'expert', habit });
  const hoarders = byHabit('hoarder', SEEDS.hoarder);
  for (const [habit, played, atMost] of [
    ['ringless', byHabit('ringless', SEEDS.hopeless), 60],
    ['hasty', byHabit('hasty', SEEDS.hopeless), 90],
    ['hoarder', hoarders, 90],
  ])
    yield {
      label: `${habit} expert to a careful one, %`,
      ...against(played, expert),
      atMost,
    };
  yield {
    label: 'largest save or ring of any run, % of its score',
    ...estimate((draw) =>
      Math.max(
        ...draw([...games, hoarders].flat()).map(({ largest, score }) => (100 * largest) / score),
      ),
    ),
    atMost: 15,
  };
  yield {
    label: 'regrowths',
    ...estimate((draw) => medianOf(draw(regular), (it) => it.regrowths)),
    atLeast: 12,
  };
  yield {
    label: 'seconds from ring to ring',
    ...estimate((draw) => medianOf(draw(regular), ({ clock, rings }) => clock / 60 / rings.length)),
    atMost: 4,
  };
  yield {
    label: 'last minute to first, %',
    ...estimate((draw) => medianOf(draw(regular), (it) => (100 * it.lastMinute) / it.firstMinute)),
    atLeast: 150,
    knownAt: course === 3 ? 134.2 : undefined,
  };
}

/** The report's year is 2027, and tuning's is 2026. */
function* yearFigures(seeds) {
  const year = seeds(1)[0] === FIRST_SEEDS.report ? 2027 : 2026;
  const days = Array.from({ length: 365 }, (_, i) => {
    const day = seedOn(new Date(Date.UTC(year, 0) + i * DAY_MS).toISOString().slice(0, 10));
    return seeds(SEEDS.day).map((seed) => watchHour({ course: 'daily', day, seed }));
  });
  const usual = medianOf(days, scoreOf);
  yield {
    label: `Dailies of ${year}: fewest regrowths in any run`,
    ...exactly(Math.min(...days.flat().map((it) => it.regrowths))),
    atLeast: 4,
  };
  yield {
    label: "Days whose median is within 35% of the year's, %",
    ...shareOf(days, (games) => Math.abs(scoreOf(games) / usual - 1) <= 0.35),
    atLeast: 95,
  };
}

export async function* witchingFigures(seeds) {
  for (const course of [1, 2, 3, 4, 'daily']) {
    const name = course === 'daily' ? 'Daily' : `Course ${course}`;
    for (const figure of courseFigures(course, seeds))
      yield { ...figure, label: `${name}: ${figure.label}` };
  }
  yield* yearFigures(seeds);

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
