import type { Presentation } from '../../../ui/presentation';
import { HOUR_PRESENTATION } from '../../witching/presentation/hour';
import type { Hour } from '../../witching/rules/state';
import { DailyMenu } from './menu';

export default {
  ...HOUR_PRESENTATION,
  open: ({ screens }, play) => screens.open('daily', <DailyMenu play={play} />),
} satisfies Presentation<Hour>;
