import type { Nights } from '../../../rules/nights/state';
import { NIGHTS_PRESENTATION } from '../../../ui/nights/presentation';
import type { Presentation } from '../../../ui/presentation';
import { DailyMenu } from './menu';

export default {
  ...NIGHTS_PRESENTATION,
  open: ({ screens }, play) => screens.open('daily', <DailyMenu play={play} />),
} satisfies Presentation<Nights>;
