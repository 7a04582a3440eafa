/** October: each night alone, on three lives. */
import { keeperOf } from '../../renderer/modes/arcade/nights';
import { seconds } from '../../renderer/rules/units';
import { estimate, leastOf, meanOf, percentOf, shareOf } from './estimate';
import {
  clearedIn,
  GATHER_NIGHTS,
  isCleared,
  medianOf,
  NIGHTS,
  shareOfPlay,
  watchNights,
} from './pilots';

const SEEDS = { regular: 100, lag: 50, habits: 50, others: 30 };
const KEEPERS = NIGHTS.filter(keeperOf);
const ORDINARY = NIGHTS.filter((night) => !keeperOf(night));
const CLEARED = {
  1: { atLeast: 95 },
  [ORDINARY.at(-1)]: { atLeast: 45, atMost: 70 },
  [KEEPERS[0]]: { atLeast: 70, atMost: 90 },
  [KEEPERS.at(-1)]: { atLeast: 30, atMost: 50 },
};
const SECONDS = { ordinary: { atLeast: 50, atMost: 120 }, keeper: { atLeast: 90, atMost: 180 } };

const secondsOf = ({ ticks }) => ticks / seconds(1);
const mostOf = (estimates) => estimates.reduce((most, it) => (it.value > most.value ? it : most));

export async function* arcadeFigures(seeds) {
  const play = (count, options, which?) =>
    watchNights(seeds(count), { mode: 'arcade', ...options }, which);
  const nights = play(SEEDS.regular);
  const on = (which) => which.map((night) => nights[night - 1]);

  for (const night of NIGHTS) {
    const games = nights[night - 1];
    yield { label: `Night ${night}: cleared, %`, ...shareOf(games, isCleared), ...CLEARED[night] };
    yield {
      label: `Night ${night}: a clear, median seconds`,
      ...estimate((draw) => medianOf(draw(games).filter(isCleared), secondsOf)),
      ...SECONDS[keeperOf(night) ? 'keeper' : 'ordinary'],
    };
  }
  // A night is tried until it is cleared. Scenes, tallies and the map are left out.
  const minutesOn = (games) => meanOf(games, secondsOf) / meanOf(games, isCleared) / 60;
  yield {
    label: 'A first run to the end, with retries, minutes',
    ...estimate((draw) => nights.reduce((sum, it) => sum + minutesOn(draw(it)), 0)),
    atLeast: 60,
  };
  yield {
    label: 'Worst drop from one ordinary night to the next',
    ...estimate((draw) => {
      const cleared = on(ORDINARY).map(draw).map(clearedIn);
      return Math.max(...cleared.slice(1).map((percent, i) => cleared[i] - percent));
    }),
    atMost: 15,
  };

  const keepersShare = (games) =>
    (100 * meanOf(games, (it) => it.keepersKills)) / meanOf(games, (it) => it.deaths);
  yield {
    label: "Deaths that are the keeper's, on the night with fewest, %",
    ...leastOf(on(KEEPERS).map((it) => estimate((draw) => keepersShare(draw(it))))),
    atLeast: 60,
  };
  for (const habit of ['blind', 'ringless'])
    yield {
      label: `The keeper that ${habit} beats most often, %`,
      ...mostOf(play(SEEDS.habits, { habit }, KEEPERS).map((it) => shareOf(it, isCleared))),
      atMost: 10,
    };

  const lagged = play(SEEDS.lag, { delayTicks: seconds(0.1) });
  yield {
    label: 'With 100 ms of lag: points fewer cleared, on the worst night',
    ...mostOf(
      lagged.map((it, i) => estimate((draw) => clearedIn(draw(nights[i])) - clearedIn(draw(it)))),
    ),
    atMost: 25,
  };
  const leastCleared = (options) =>
    leastOf(play(SEEDS.others, options).map((it) => shareOf(it, isCleared)));
  yield {
    label: 'Novice on Gentle: worst night, %',
    ...leastCleared({ pilot: 'novice', difficulty: 'gentle' }),
    atLeast: 60,
  };
  yield {
    label: 'Expert on Nightmare: worst night, %',
    ...leastCleared({ pilot: 'expert', difficulty: 'nightmare' }),
    atLeast: 20,
  };

  const overAll = (which, figureOf) => estimate((draw) => figureOf(on(which).flatMap(draw)));
  yield {
    label: 'Gathering: time on the last tenth of the sweets needed, %',
    ...overAll(GATHER_NIGHTS, (all) => shareOfPlay(all, 'lastTenth')),
    atMost: 15,
  };
  // A lap over floor that has been eaten bare counts, until the ring closes.
  yield {
    label: 'Gathering: idle play, %',
    ...overAll(GATHER_NIGHTS, (all) => shareOfPlay(all, 'idle')),
    atMost: 20,
    knownAt: 31.7,
  };
  yield {
    label: 'Other nights: idle play, %',
    ...overAll(
      NIGHTS.filter((night) => !GATHER_NIGHTS.includes(night)),
      (all) => shareOfPlay(all, 'idle'),
    ),
  };
  yield {
    label: 'Nights with a line of 12 or more, %',
    ...overAll(NIGHTS, (all) => percentOf(all, (it) => it.longestLine >= 12)),
    atLeast: 70,
  };
  yield {
    label: 'Nights with a theft, %',
    ...overAll(NIGHTS, (all) => percentOf(all, (it) => it.thefts > 0)),
    atLeast: 70,
  };

  const [carrier, saver] = [24, 1].map((savesAt) => play(SEEDS.others, { savesAt }, GATHER_NIGHTS));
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
}
