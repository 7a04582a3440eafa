import { hasRelief } from '../../maze/maze';
import { SPECIAL } from '../../rules/command';
import { courseOf, withRings } from '../plans';
import { authoredMazes } from '../../contract/mode';
import { nightsUpTo, PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';
import { keepTally } from '../tally';
import { ARCADE_MAZES, ARCADE_NIGHTS, arcadePlan, parOf } from './nights';

export const ARCADE: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  courseFor({ difficulty, ...terms }) {
    const mazes = authoredMazes(terms);
    const { lastNight, plan } = mazes
      ? courseOf(mazes, difficulty)
      : { lastNight: ARCADE_MAZES.length, plan: (night: number) => arcadePlan(night, difficulty) };
    return { lastNight, plan: (night) => withRings(plan(night)) };
  },
  offer: {
    ...PLAIN_HEROES,
    nights: nightsUpTo(ARCADE_MAZES.length),
    takesMaze: true,
    takesPack: true,
    suits: (mazes) => !mazes.some(hasRelief),
  },
  tables: [
    {
      name: 'arcade',
      title: 'mode.arcade',
      revision: 2,
      earlierTitles: { 1: 'mode.arcade.plain' },
    },
  ],
  feats: {
    arcade: ({ hasWon }) => hasWon,
    medals5: ({ medals }) => medals >= 5,
    medals15: ({ medals }) => medals >= 15,
    medals27: ({ medals }) => medals >= 27,
    medals39: ({ medals }) => medals >= 39,
  },
  special: { action: SPECIAL },
  isHeadline: true,
  campaign: ARCADE_NIGHTS,
  story: { beforeNight: {}, ending: 'sunrise' },
  keepTally: (start) => keepTally(start, parOf),
};
