import { hasRelief } from '../../maze/maze';
import { SPECIAL } from '../../rules/command';
import { courseOf, withRings } from '../plans';
import { authoredMazes, type Standing } from '../../contract/mode';
import { nightsUpTo, PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';
import { keepTally } from '../tally';
import { OCTOBER } from './campaign';
import { FEATS, watchFeat } from './feats';
import { ARCADE_MAZES, arcadePlan, keeperOf, parOf } from './nights';
import { STORY } from './story';

/** Each of these counts earns the wardrobe's prize of that name, such as `medals5`. */
export const MEDALS_FOR_PRIZES = [5, 15, 27, 39, 55, 75, 93] as const;

const KEEPERS_NIGHTS = nightsUpTo(OCTOBER.length).filter(keeperOf);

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
    keepers: ({ hasCleared }) => KEEPERS_NIGHTS.every(hasCleared),
    ...Object.fromEntries(
      MEDALS_FOR_PRIZES.map((count) => [
        `medals${count}`,
        ({ medals }: Standing) => medals >= count,
      ]),
    ),
  },
  special: { action: SPECIAL },
  isHeadline: true,
  campaign: OCTOBER,
  story: STORY,
  keepTally: (start) =>
    keepTally(start, parOf, (dusk) => watchFeat(FEATS[OCTOBER[dusk.night - 1]!.id]!, dusk)),
};
