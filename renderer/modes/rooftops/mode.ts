import { hasRelief } from '../../maze/maze';
import { CHOSEN_BUILDS } from '../../rules/builds';
import { authoredMazes } from '../../contract/mode';
import { nightsUpTo, PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';
import { courseOf } from '../plans';
import { keepTally } from '../tally';
import { ROOFTOP_MAZES, ROOFTOP_NIGHTS } from './mazes';
import { parOf, rooftopsPlan } from './nights';

export const ROOFTOPS: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  courseFor({ difficulty, ...terms }) {
    const mazes = authoredMazes(terms);
    if (!mazes)
      return { lastNight: ROOFTOP_MAZES.length, plan: (night) => rooftopsPlan(night, difficulty) };
    return courseOf(mazes, difficulty, false);
  },
  offer: {
    ...PLAIN_HEROES,
    nights: nightsUpTo(ROOFTOP_MAZES.length),
    builds: CHOSEN_BUILDS,
    takesMaze: true,
    takesPack: true,
    suits: (mazes) => mazes.some(hasRelief),
  },
  tables: [
    {
      name: 'rooftops',
      title: 'mode.rooftops',
      revision: 2,
      earlierTitles: { 1: 'mode.rooftops.plain' },
    },
  ],
  feats: {
    halfRoofs: ({ nightsCleared }) => 2 * nightsCleared >= ROOFTOP_MAZES.length,
    rooftops: ({ hasWon }) => hasWon,
  },
  campaign: ROOFTOP_NIGHTS,
  labMazes: ROOFTOP_MAZES,
  story: {
    beforeNight: { 'chimney-pots': 'opening' },
    afterNight: {
      'chimney-pots': 'interlude-2',
      'the-long-drop': 'interlude-1',
      'broken-slates': 'interlude-3',
    },
    ending: 'ending',
  },
  keepTally: (start) => keepTally(start, parOf),
};
