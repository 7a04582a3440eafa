import { bundled } from '../bench/bundled';
import { estimate, shareOf } from './estimate';
import { minutesOf } from './games';
import { medianOf } from './pilots';

const { watchMatch } = await bundled('tests/balance/watch-matches.ts');

const MATCHES = { even: 200, uneven: 204 };
const PARTIES = [
  { name: 'Four', size: 4, fair: { atLeast: 15, atMost: 35 }, expert: { atLeast: 50, atMost: 85 } },
  { name: 'Two', size: 2, fair: { atLeast: 40, atMost: 60 }, expert: { atLeast: 60, atMost: 95 } },
];

/** The matches go round the three arenas. */
const watch = (seeds, playersIn) =>
  seeds.map((seed, i) => ({
    ...watchMatch({ players: playersIn(i), seed, arena: 1 + (i % 3) }),
    players: playersIn(i),
  }));

export async function* versusFigures(seeds) {
  for (const { name, size, fair, expert } of PARTIES) {
    const seats = [...Array(size).keys()];
    const figure = (label, found, goal = {}) => ({ label: `${name}: ${label}`, ...found, ...goal });
    const even = watch(seeds(MATCHES.even), () => seats.map(() => 'regular'));
    const median = (read) => estimate((draw) => medianOf(draw(even), read));
    for (const seat of seats) {
      const wins = shareOf(even, ({ winner }) => winner === seat);
      yield figure(`seat ${seat + 1} wins, %`, wins, fair);
    }
    yield figure('median minutes', median(minutesOf), { atLeast: 3, atMost: 5 });
    const changes = median(({ leadChanges }) => leadChanges);
    yield figure('median changes of lead', changes, { atLeast: 3 });
    const shared = shareOf(even, ({ allWereHero }) => allWereHero);
    yield figure('everyone was the hero, %', shared, { atLeast: 90 });
    for (const field of ['tags', 'thefts', 'bites']) {
      const count = median((match) => match[field]);
      yield figure(`median ${field}`, count);
    }
    const last = median(({ lastShare }) => 100 * lastShare);
    yield figure('last place’s share of the target, %', last);

    const uneven = watch(seeds(MATCHES.uneven), (i) =>
      seats.map((seat) => (seat === i % size ? 'expert' : 'novice')),
    );
    const wins = shareOf(uneven, ({ players, winner }) => players[winner] === 'expert');
    yield figure('an expert among novices wins, %', wins, expert);
  }
}
