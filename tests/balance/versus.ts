import { bundled } from '../bench/bundled';
import { minutesOf } from './games';
import { medianOf, percentOf } from './pilots';

const { watchMatch } = await bundled('tests/balance/watch-matches.ts');

/** The matches go round the three arenas. */
const watch = (count, playersIn) =>
  Array.from({ length: count }, (_, i) =>
    watchMatch({ players: playersIn(i), seed: i + 1, arena: 1 + (i % 3) }),
  );

const PARTIES = [
  {
    name: 'Four',
    size: 4,
    matches: 200,
    fair: { atLeast: 15, atMost: 35 },
    expert: { atLeast: 50, atMost: 85 },
  },
  {
    name: 'Two',
    size: 2,
    matches: 200,
    fair: { atLeast: 40, atMost: 60 },
    expert: { atLeast: 60, atMost: 95 },
  },
];
const EXPERT_MATCHES = 60;

export async function* versusFigures() {
  for (const { name, size, matches, fair, expert } of PARTIES) {
    const seats = [...Array(size).keys()];
    const even = watch(matches, () => seats.map(() => 'regular'));
    const figure = (label, value, goal = {}) => ({
      label: `${name} regulars: ${label}`,
      value,
      ...goal,
    });
    for (const seat of seats)
      yield figure(
        `seat ${seat + 1} wins, %`,
        percentOf(even, ({ winner }) => winner === seat),
        fair,
      );
    yield figure('median minutes', medianOf(even, minutesOf), { atLeast: 3, atMost: 5 });
    yield figure(
      'median changes of lead',
      medianOf(even, (it) => it.leadChanges),
      { atLeast: 3 },
    );
    yield figure(
      'everyone was the hero, %',
      percentOf(even, (it) => it.allWereHero),
      { atLeast: 90 },
    );
    yield figure(
      'median tags',
      medianOf(even, (it) => it.tags),
    );
    yield figure('last place’s share of the target, %', 100 * medianOf(even, (it) => it.lastShare));

    const uneven = watch(EXPERT_MATCHES, (i) =>
      seats.map((seat) => (seat === i % size ? 'expert' : 'novice')),
    );
    const wins = uneven.filter(({ winner }, i) => winner === i % size);
    yield {
      label: `${name}: an expert among novices wins, %`,
      value: (100 * wins.length) / EXPERT_MATCHES,
      ...expert,
    };
  }
}
