import { courseOf } from '../../rules/nights/course';
import { CLASSIC_CAMPAIGN, CLASSIC_MAZES } from '../classic/mazes';
import { nightsUpTo, PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';

export const ARCADE: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  courseFor: ({ maze, difficulty }) => courseOf(maze ? [maze] : CLASSIC_MAZES, difficulty),
  offer: { ...PLAIN_HEROES, nights: nightsUpTo(CLASSIC_MAZES.length), takesMaze: true },
  tables: [{ name: 'arcade', title: 'mode.arcade' }],
  feats: { arcade: ({ hasWon }) => hasWon },
  emblem: [{ art: 'pickups/pumpkin-0' }],
  campaign: CLASSIC_CAMPAIGN,
};
