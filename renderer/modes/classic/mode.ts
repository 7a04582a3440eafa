/** The plain game: thirteen mazes, and after a win generated ones. Its play never changes. */
import { hasRelief } from '../../maze/maze';
import { courseOf, generatedCourse } from '../plans';
import { nightsUpTo, PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';
import { CLASSIC_MAZES, CLASSIC_NIGHTS, FIRST_GENERATED_NIGHT } from './mazes';

export const CLASSIC: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  courseFor: ({ maze, firstNight, seed, difficulty }) =>
    maze || firstNight < FIRST_GENERATED_NIGHT
      ? courseOf(maze ? [maze] : CLASSIC_MAZES, difficulty)
      : generatedCourse(seed, difficulty),
  offer: {
    ...PLAIN_HEROES,
    nights: nightsUpTo(FIRST_GENERATED_NIGHT),
    // The first release played flat mazes so, and its replays can be raced.
    takesMaze: true,
    suits: (mazes) => !mazes.some(hasRelief),
    follows: { modes: ['classic', 'arcade'], feat: 'arcade' },
  },
  tables: [
    { name: 'classic', title: 'mode.classic', revision: 1 },
    {
      name: 'classic-endless',
      title: 'mode.classic.endless',
      // It carries Arcade's scores in, so it closes when that table does.
      revision: 2,
      fromNight: FIRST_GENERATED_NIGHT,
    },
  ],
  feats: { arcade: ({ hasWon }) => hasWon },
  campaign: [...CLASSIC_NIGHTS, { id: 'generated' }],
  labMazes: CLASSIC_MAZES,
};
