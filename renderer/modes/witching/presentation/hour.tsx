import type { JSX } from 'preact';
import { BELLS_SHOWING } from '../../../mechanics/bells/presentation';
import { GETTING_UP_SHOWING } from '../../../mechanics/getting-up/presentation';
import { MIDNIGHT_SHOWING } from '../../../mechanics/midnight/presentation';
import { MOONLIGHT_SHOWING } from '../../../mechanics/moonlight/presentation';
import { presentationOf } from '../../../mechanics/presentation';
import { helpOf } from '../../../mechanics/presentation/help';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import { QUARTERS_SHOWING } from '../../../mechanics/quarters/presentation';
import { TEMPO_SHOWING } from '../../../mechanics/tempo/presentation';
import { SLEEPERS_SHOWING } from '../../../mechanics/wisps/presentation';
import { withBakedSleepers } from '../../../mechanics/wisps/presentation/baked-sleepers';
import type { LiveGame } from '../../../play/live-game';
import { useApp } from '../../../ui/app-context';
import { Banner } from '../../../ui/nights/banner';
import type { Presentation } from '../../../ui/presentation';
import { COURSES } from '../courses';
import { WITCHING } from '../mode';
import { Herald } from './herald';
import './hour.css';
import { Hud } from './hud';

function Overlay({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const course = COURSES.findIndex(({ name }) => name === live.game.plan.maze.name);
  const title = t(WITCHING.tables[course]?.title ?? 'mode.daily');
  return (
    <>
      <Banner live={live} title={title} ending={t('witching.midnight')} />
      <Herald live={live} />
    </>
  );
}

const SHARED = SHOWINGS.filter((it) => it !== SLEEPERS_SHOWING);
const OWN = [
  QUARTERS_SHOWING,
  MOONLIGHT_SHOWING,
  TEMPO_SHOWING,
  GETTING_UP_SHOWING,
  BELLS_SHOWING,
  MIDNIGHT_SHOWING,
];
const NIGHTS = presentationOf([...SHARED, ...OWN]);

/** What the courses and the Daily have in common. */
export const HOUR_PRESENTATION: Omit<Presentation, 'open'> = {
  ...NIGHTS,
  landscape: withBakedSleepers(NIGHTS.landscape),
  // What sets the hour apart comes on the first pages.
  helpOf: (t, game) => helpOf([...OWN, ...SHARED], t, game),
  Hud,
  Overlay,
};
