import type { Presentation } from '../../../ui/presentation';
import { HOUR_PRESENTATION } from './hour';
import { WitchingMenu } from './menu';
import { HOUR_RESULTS } from './results';

export default {
  ...HOUR_PRESENTATION,
  ...HOUR_RESULTS,
  open: ({ screens }, play) => screens.open('witching', <WitchingMenu play={play} />),
} satisfies Presentation;
