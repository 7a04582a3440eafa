import { CHOSEN_BUILDS } from '../../rules/builds';
import { planIn } from '../../rules/nights/course';
import { tuningFor } from '../../rules/nights/tuning';
import { nightsUpTo, PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';
import { ROOFTOP_MAZES } from './mazes';

const FIRST_HUNTED_NIGHT = 5;

export const ROOFTOPS: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  courseFor({ maze, difficulty }) {
    const mazes = maze ? [maze] : ROOFTOP_MAZES;
    return {
      lastNight: mazes.length,
      // Heights are enough to think about, so the pace rises at half the usual rate.
      plan: (night) =>
        planIn(
          mazes[night - 1]!,
          difficulty,
          tuningFor(Math.ceil(night / 2), difficulty, night >= FIRST_HUNTED_NIGHT),
        ),
    };
  },
  offer: {
    ...PLAIN_HEROES,
    nights: nightsUpTo(ROOFTOP_MAZES.length),
    builds: CHOSEN_BUILDS,
    takesMaze: true,
  },
  tables: [{ name: 'rooftops', title: 'mode.rooftops' }],
  feats: {
    halfRoofs: ({ nightsCleared }) => 2 * nightsCleared >= ROOFTOP_MAZES.length,
    rooftops: ({ hasWon }) => hasWon,
  },
  emblem: [{ art: 'hunter/howl' }],
  campaign: { name: 'rooftops', mazes: ROOFTOP_MAZES },
  story: {
    beforeNight: { 1: 'opening', 3: 'interlude-1', 5: 'interlude-2', 7: 'interlude-3' },
    ending: 'ending',
  },
};
