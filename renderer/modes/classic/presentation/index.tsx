import { presentationOf } from '../../../mechanics/presentation';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import { NightPicker } from '../../../ui/nights/picker';
import type { Presentation } from '../../../ui/presentation';

const NIGHTS = presentationOf(SHOWINGS);

export default {
  ...NIGHTS,
  open: ({ screens }, play) => screens.open('nights', <NightPicker mode="classic" play={play} />),
} satisfies Presentation;
