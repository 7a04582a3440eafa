import { presentationOf } from '../../../mechanics/presentation';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import { NightPicker } from '../../../ui/nights/picker';
import { openLazily } from '../../../ui/open-lazily';
import type { Presentation } from '../../../ui/presentation';
import { Button } from '../../../ui/widgets/button';

const NIGHTS = presentationOf(SHOWINGS);

export default {
  ...NIGHTS,
  soundtrack: { ...NIGHTS.soundtrack, tuneOf: () => 'rooftops' },
  offersRetry: true,
  open(app, play) {
    const openLab = (): void =>
      openLazily(
        app,
        'lab',
        import('../../../ui/workshop/lab').then(({ Lab }) => <Lab />),
      );
    app.screens.open(
      'nights',
      <NightPicker mode="rooftops" play={play}>
        <Button onPick={openLab}>{app.t('lab.title')}</Button>
      </NightPicker>,
    );
  },
} satisfies Presentation;
