import { parOf } from '../../renderer/modes/arcade/nights';
import { clearedIn, meanOf, NIGHTS, percentOf, shareOfPlay, watch } from './pilots';

const CLEARED = {
  1: { atLeast: 95 },
  12: { atLeast: 50, atMost: 70 },
  13: { atLeast: 30, atMost: 55 },
};
const everyNight = (options, nights = NIGHTS) =>
  nights.map((night) => watch({ mode: 'arcade', night, ...options }));

export async function* arcadeFigures() {
  const nights = everyNight();
  const [all, cleared] = [nights.flat(), nights.map(clearedIn)];
  for (const night of NIGHTS)
    yield {
      label: `Regular: night ${night} cleared, %`,
      value: cleared[night - 1],
      ...CLEARED[night],
    };
  const drops = cleared.slice(0, -2).map((percent, i) => percent - cleared[i + 1]);
  yield {
    label: 'Worst drop to the next night, the boss aside',
    value: Math.max(...drops),
    atMost: 15,
  };
  // The boss asks for no sweets.
  yield {
    label: 'Time on the last tenth of the sweets needed, %',
    value: shareOfPlay(nights.slice(0, -1).flat(), 'lastTenth'),
    atMost: 15,
  };
  yield { label: 'Idle play, %', value: shareOfPlay(all, 'idle'), atMost: 20 };
  yield {
    label: 'Nights with a line of 12 or more, %',
    value: percentOf(all, (it) => it.longestLine >= 12),
    atLeast: 70,
  };
  yield {
    label: 'Nights with a theft, %',
    value: percentOf(all, (it) => it.thefts > 0),
    atLeast: 70,
  };

  const medalShares = nights.flatMap((games, i) =>
    [(it) => it.hasSavedAll, (it) => it.deaths === 0, (it) => it.score >= parOf(i + 1)].map(
      (isEarned) => percentOf(games, (it) => it.isCleared && isEarned(it)),
    ),
  );
  yield {
    label: 'Games that earn the rarest medal, %',
    value: Math.min(...medalShares),
    atLeast: 1,
  };

  const [carrier, saver] = [24, 1].map((savesAt) => everyNight({ savesAt }).flat());
  const ratioOf = (field) => meanOf(carrier, (it) => it[field]) / meanOf(saver, (it) => it[field]);
  yield {
    label: 'Score for carrying long lines, to saving at once, %',
    value: 100 * ratioOf('score'),
    atLeast: 130,
  };
  yield { label: 'Thefts, likewise, %', value: 100 * ratioOf('thefts'), atLeast: 101 };

  const leastCleared = (...choice) => Math.min(...everyNight(...choice).map(clearedIn));
  yield {
    label: 'Novice on Gentle: worst of nights 1 to 6, %',
    value: leastCleared({ pilot: 'novice', difficulty: 'gentle' }, NIGHTS.slice(0, 6)),
    atLeast: 80,
  };
  yield {
    label: 'Expert on Nightmare: worst night, %',
    value: leastCleared({ pilot: 'expert', difficulty: 'nightmare' }),
    atLeast: 20,
  };
}
