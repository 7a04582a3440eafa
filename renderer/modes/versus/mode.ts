import { ghostLayers } from '../../art/cast';
import { courseOf } from '../../rules/nights/course';
import { CLASSIC_MAZES } from '../classic/mazes';
import { PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';

export const VERSUS: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  courseFor: ({ difficulty }) => courseOf(CLASSIC_MAZES, difficulty),
  offer: { ...PLAIN_HEROES, roles: ['hero', 'ghost'] },
  tables: [{ name: 'versus', title: 'mode.versus' }],
  emblem: ghostLayers('grim', 'bold', 0),
};
