import type { Presentation } from '../../../ui/presentation';
import { HOUR_PRESENTATION } from '../../witching/presentation/hour';
import { HOUR_RESULTS } from '../../witching/presentation/results';
import { DailyMenu } from './menu';
import { CopyRun } from './share';

export default {
  ...HOUR_PRESENTATION,
  ...HOUR_RESULTS,
  Actions: CopyRun,
  open: ({ screens }, play) => screens.open('daily', <DailyMenu play={play} />),
} satisfies Presentation;
