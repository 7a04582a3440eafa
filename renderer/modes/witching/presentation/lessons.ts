import { SAVED_WISP } from '../../../art/tiles';
import { seconds } from '../../../rules/units';
import { LESSONS, type Lesson } from '../../../ui/nights/lessons';
import { countRegrowths } from '../rules/quarters';
import type { Hour } from '../rules/state';

const STEERING = LESSONS.findIndex(({ id }) => id === 'steer') + 1;

/** The usual ones, with the hour's own straight after steering. */
export const HOUR_LESSONS: readonly Lesson[] = LESSONS.toSpliced(
  STEERING,
  0,
  {
    id: 'tempo',
    art: SAVED_WISP,
    isForAnyNight: true,
    applies: ({ tempo }: Hour) => tempo > 1,
    isLearned: (_, shownFor) => shownFor > seconds(6),
  },
  {
    id: 'quarters',
    art: [{ art: 'pickups/sweet-1' }],
    isForAnyNight: true,
    applies: () => true,
    isLearned: (game: Hour, shownFor) => countRegrowths(game) > 0 && shownFor > seconds(5),
  },
);
