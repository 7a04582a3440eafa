import { presentationOf } from '../../../mechanics/presentation';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import { useApp } from '../../../ui/app-context';
import { Banner } from '../../../ui/nights/banner';
import { NightPicker } from '../../../ui/nights/picker';
import type { Presentation } from '../../../ui/presentation';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { FIRST_GENERATED_NIGHT } from '../mazes';

const NIGHTS = presentationOf(SHOWINGS);

export default {
  ...NIGHTS,
  // A generated maze has only its seed for a name.
  Overlay({ live }) {
    const { t } = useApp();
    const isGenerated = useGameValue(live, ({ night }) => night >= FIRST_GENERATED_NIGHT);
    return <Banner live={live} title={isGenerated ? t('nights.generated') : undefined} />;
  },
  open: ({ screens }, play) => screens.open('nights', <NightPicker mode="classic" play={play} />),
} satisfies Presentation;
