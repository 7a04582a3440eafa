import { courseOf } from '../../rules/nights/course';
import { nightsUpTo, PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';
import { ARCADE_MAZES, arcadePlan } from './nights';

export const ARCADE: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  courseFor: ({ maze, difficulty }) =>
    maze
      ? courseOf([maze], difficulty)
      : { lastNight: ARCADE_MAZES.length, plan: (night) => arcadePlan(night, difficulty) },
  offer: { ...PLAIN_HEROES, nights: nightsUpTo(ARCADE_MAZES.length), takesMaze: true },
  tables: [{ name: 'arcade', title: 'mode.arcade' }],
  feats: { arcade: ({ hasWon }) => hasWon },
  emblem: [{ art: 'pickups/pumpkin-0' }],
  campaign: { name: 'arcade', mazes: ARCADE_MAZES },
};
