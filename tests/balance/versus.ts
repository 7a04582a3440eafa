import { bundled } from '../bench/bundled';
import { minutesOf } from './games';
import { medianOf, percentOf } from './pilots';

const { watchMatch } = await bundled('tests/balance/watch-matches.ts');

const MATCHES = { even: 200, uneven: 72 };
const PARTIES = [
  {
    name: 'Four',
    size: 4,
    fair: { atLeast: 15, atMost: 35 },
  },
  { name: 'Two', size: 2, fair: { atLeast: 40, atMost: 60 } },
];

/** The matches go round the three arenas. */
const watch = (count, playersIn) =>
  Array.from({ length: count }, (_, i) => ({
    ...watchMatch({ players: playersIn(i), seed: i + 1, arena: 1 + (i % 3) }),
    players: playersIn(i),
  }));

export async function* versusFigures() {
  for (const { name, size, fair } of PARTIES) {
    const seats = [...Array(size).keys()];
    const figure = (label, value, goal = {}) => ({ label: `${name}: ${label}`, value, ...goal });
    const even = watch(MATCHES.even, () => seats.map(() => 'regular'));
    const percent = (holds) => percentOf(even, holds);
    const median = (field) => medianOf(even, (match) => match[field]);
    for (const seat of seats) {
      const wins = percent(({ winner }) => winner === seat);
      yield figure(`seat ${seat + 1} wins, %`, wins, fair);
    }
    yield figure('median minutes', medianOf(even, minutesOf), { atLeast: 3, atMost: 5 });
    yield figure('median changes of lead', median('leadChanges'), { atLeast: 3 });
    const shared = percent(({ allWereHero }) => allWereHero);
    yield figure('everyone was the hero, %', shared, { atLeast: 90 });
    for (const field of ['tags', 'thefts', 'bites']) yield figure(`median ${field}`, median(field));
    yield figure('last place’s share of the target, %', 100 * median('lastShare'));

    const uneven = watch(MATCHES.uneven, (i) =>
      seats.map((seat) => (seat === i % size ? 'expert' : 'novice')),
    );
    const wins = percentOf(uneven, ({ players, winner }) => players[winner] === 'expert');
    yield figure('an expert among novices wins, %', wins, { atLeast: 50, atMost: 85 });
  }
}
