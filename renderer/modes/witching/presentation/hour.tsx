import type { JSX } from 'preact';
import type { LiveGame } from '../../../play/live-game';
import { useApp } from '../../../ui/app-context';
import { Banner } from '../../../ui/nights/banner';
import { NIGHTS_PRESENTATION } from '../../../ui/nights/presentation';
import { Tutor } from '../../../ui/nights/tutor';
import type { Presentation } from '../../../ui/presentation';
import { COURSES } from '../courses';
import type { Hour } from '../rules/state';
import { Herald } from './herald';
import './hour.css';
import { Hud } from './hud';
import { HOUR_LANDSCAPE } from './landscape';
import { helpWithHour, HOUR_LESSONS } from './lessons';
import { HOUR_SOUNDTRACK } from './soundtrack';
import { WITCHING } from '../mode';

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

/** What the courses and the Daily have in common. */
export const HOUR_PRESENTATION: Omit<Presentation<Hour>, 'open'> = {
  ...NIGHTS_PRESENTATION,
  landscape: HOUR_LANDSCAPE,
  soundtrack: HOUR_SOUNDTRACK,
  captioned: ['wisps-stolen', 'hero-given-away', 'quarter-regrown'],
  Hud,
  Overlay,
  helpOf: helpWithHour,
  Tutor: ({ session }) => <Tutor session={session} lessons={HOUR_LESSONS} />,
};
