import { SAVED_WISP } from '../../../art/tiles';
import { seconds } from '../../../rules/units';
import type { Translate } from '../../../text/translator';
import { helpWithWisps, lessonLines } from '../../../ui/nights/help';
import type { HelpLine } from '../../../ui/screens/help';
import { LESSONS, type Lesson } from '../../../ui/nights/lessons';
import { countRegrowths } from '../rules/quarters';
import type { Hour } from '../rules/state';

const OWN: Lesson[] = [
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
];

const STEERING = LESSONS.findIndex(({ id }) => id === 'steer') + 1;

/** The usual ones, with the hour's own straight after steering. */
export const HOUR_LESSONS: readonly Lesson[] = LESSONS.toSpliced(STEERING, 0, ...OWN);

export function helpWithHour(t: Translate, game: Hour): HelpLine[] {
  return [
    ...lessonLines(t, OWN.toReversed()),
    { art: [{ art: 'grades/bronze' }], text: t('help.bells') },
    { art: [{ art: 'grades/gold' }], name: t('witching.frenzy'), text: t('witching.frenzy.about') },
    ...helpWithWisps(t, game),
  ];
}
