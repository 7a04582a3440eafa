import { bundled } from '../bench/bundled';
import { estimate, meanOf, shareOf } from './estimate';
import { minutesOf } from './games';
import { medianOf } from './pilots';

const { ARENAS, watchMatch } = await bundled('tests/balance/watch-matches.ts');

/** `dull` is the most that each such way may win among `regular`: but for `ringless`, an equal's share. */
const PARTIES = [
  {
    name: 'Four',
    size: 4,
    counts: { even: 200, uneven: 200, dull: 40 },
    fair: { atLeast: 15, atMost: 35 },
    expert: { atLeast: 50, atMost: 85 },
    dull: { ringless: 15, 'only chases': 25, 'only blows': 25, sits: 25, camps: 25 },
  },
  {
    name: 'Two',
    size: 2,
    counts: { even: 120, uneven: 100, dull: 40 },
    fair: { atLeast: 40, atMost: 60 },
    expert: { atLeast: 60, atMost: 95 },
    dull: { 'only chases': 50, 'only blows': 50 },
  },
];

/** The matches go round the arenas. */
const watch = (seeds, playersIn) =>
  seeds.map((seed, i) => ({
    ...watchMatch({ players: playersIn(i), seed, arena: 1 + (i % ARENAS.length) }),
    players: playersIn(i),
  }));

export async function* versusFigures(seeds) {
  for (const { name, size, counts, fair, expert, dull } of PARTIES) {
    const seats = [...Array(size).keys()];
    const figure = (label, found, goal = {}) => ({ label: `${name}: ${label}`, ...found, ...goal });
    const even = watch(seeds(counts.even), () => seats.map(() => 'regular'));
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
    const mean = (read) => estimate((draw) => 100 * meanOf(draw(even), read));
    const clumped = mean(({ clumpedShare }) => clumpedShare);
    yield figure('all are within five tiles of each other, % of the time', clumped, { atMost: 30 });
    yield figure(
      'blocks held, %',
      mean(({ heldShare }) => heldShare),
    );
    yield figure(
      'the winner ends with the most ground, %',
      shareOf(even, (it) => it.winnerHoldsMost),
    );
    for (const field of ['tags', 'claims', 'takes', 'putOut', 'cuts', 'bites']) {
      const count = median((match) => match[field]);
      yield figure(`median ${field}`, count);
    }
    const last = median(({ lastShare }) => 100 * lastShare);
    yield figure('last place’s share of the target, %', last);

    const uneven = watch(seeds(counts.uneven), (i) =>
      seats.map((seat) => (seat === i % size ? 'expert' : 'novice')),
    );
    const wins = shareOf(uneven, ({ players, winner }) => players[winner] === 'expert');
    yield figure('an expert among novices wins, %', wins, expert);

    for (const [way, atMost] of Object.entries(dull)) {
      const matches = watch(seeds(counts.dull), (i) =>
        seats.map((seat) => (seat === i % size ? way : 'regular')),
      );
      const won = shareOf(matches, ({ players, winner }) => players[winner] === way);
      yield figure(`"${way}" wins, %`, won, { atMost });
    }
  }
}
