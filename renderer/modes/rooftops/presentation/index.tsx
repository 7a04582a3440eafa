import type { Nights } from '../../../rules/nights/state';
import { NightPicker } from '../../../ui/nights/picker';
import { NIGHTS_PRESENTATION } from '../../../ui/nights/presentation';
import type { Presentation } from '../../../ui/presentation';

export default {
  ...NIGHTS_PRESENTATION,
  soundtrack: { ...NIGHTS_PRESENTATION.soundtrack, tuneOf: () => 'rooftops' },
  offersRetry: true,
  open: ({ screens }, play) => screens.open('nights', <NightPicker mode="rooftops" play={play} />),
} satisfies Presentation<Nights>;
