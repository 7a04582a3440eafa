import { parOf } from '../../renderer/modes/arcade/nights';
import { estimate, leastOf, meanOf, percentOf, shareOf } from './estimate';
import { clearedIn, isCleared, NIGHTS, shareOfPlay, watchNights } from './pilots';

const SEEDS = { regular: 400, others: 100 };
const CLEARED = {
  1: { atLeast: 95 },
  12: { atLeast: 50, atMost: 70 },
  13: { atLeast: 30, atMost: 55 },
};

export async function* arcadeFigures(seeds) {
  const nights = watchNights(seeds(SEEDS.regular), { mode: 'arcade' });
  const others = (options, which?) =>
    watchNights(seeds(SEEDS.others), { mode: 'arcade', ...options }, which);
  const overAll = (figureOf, some = nights) => estimate((draw) => figureOf(some.flatMap(draw)));
  const beforeBoss = nights.slice(0, -1);

  for (const night of NIGHTS)
    yield {
      label: `Regular: night ${night} cleared, %`,
      ...shareOf(nights[night - 1], isCleared),
      ...CLEARED[night],
    };
  yield {
    label: 'Worst drop to the next night, the boss aside',
    ...estimate((draw) => {
      const cleared = beforeBoss.map(draw).map(clearedIn);
      return Math.max(...cleared.slice(1).map((percent, i) => cleared[i] - percent));
    }),
    atMost: 15,
  };
  // The boss asks for no sweets.
  yield {
    label: 'Time on the last tenth of the sweets needed, %',
    ...overAll((all) => shareOfPlay(all, 'lastTenth'), beforeBoss),
    atMost: 15,
  };
  // A lap over floor that has been eaten bare counts, until the ring closes.
  yield {
    label: 'Idle play, %',
    ...overAll((all) => shareOfPlay(all, 'idle')),
    atMost: 20,
    knownAt: 25.2,
  };
  yield {
    label: 'Nights with a line of 12 or more, %',
    ...overAll((all) => percentOf(all, (it) => it.longestLine >= 12)),
    atLeast: 70,
  };
  yield {
    label: 'Nights with a theft, %',
    ...overAll((all) => percentOf(all, (it) => it.thefts > 0)),
    atLeast: 70,
  };

  const medalShares = nights.flatMap((games, i) =>
    [(it) => it.hasSavedAll, (it) => it.deaths === 0, (it) => it.score >= parOf(i + 1)].map(
      (isEarned) => shareOf(games, (it) => it.isCleared && isEarned(it)),
    ),
  );
  yield { label: 'Games that earn the rarest medal, %', ...leastOf(medalShares), atLeast: 1 };

  const [carrier, saver] = [24, 1].map((savesAt) => others({ savesAt }));
  const ratioOf = (read) =>
    estimate(
      (draw) => (100 * meanOf(carrier.flatMap(draw), read)) / meanOf(saver.flatMap(draw), read),
    );
  yield {
    label: 'Score for carrying long lines, to saving at once, %',
    ...ratioOf(({ score }) => score),
    atLeast: 130,
  };
  yield { label: 'Thefts, likewise, %', ...ratioOf(({ thefts }) => thefts), atLeast: 101 };

  const leastCleared = (...choice) =>
    leastOf(others(...choice).map((it) => shareOf(it, isCleared)));
  yield {
    label: 'Novice on Gentle: worst of nights 1 to 6, %',
    ...leastCleared({ pilot: 'novice', difficulty: 'gentle' }, NIGHTS.slice(0, 6)),
    atLeast: 80,
  };
  yield {
    label: 'Expert on Nightmare: worst night, %',
    ...leastCleared({ pilot: 'expert', difficulty: 'nightmare' }),
    atLeast: 20,
  };
}
