import { generatedCourse } from '../../rules/nights/course';
import { FIRST_GENERATED_NIGHT } from '../classic/mazes';
import { PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';

export const ENDLESS: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  courseFor: ({ seed, difficulty }) => generatedCourse(seed, difficulty),
  offer: { ...PLAIN_HEROES, nights: [FIRST_GENERATED_NIGHT], follows: 'arcade', needs: 'arcade' },
  tables: [{ name: 'endless', title: 'mode.endless' }],
  emblem: [{ art: 'harvest/moon' }],
};
