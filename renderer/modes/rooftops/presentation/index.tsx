import type { Nights } from '../../../rules/nights/state';
import { NightPicker } from '../../../ui/nights/picker';
import { NIGHTS_PRESENTATION } from '../../../ui/nights/presentation';
import { openLazily } from '../../../ui/open-lazily';
import type { Presentation } from '../../../ui/presentation';
import { Button } from '../../../ui/widgets/button';

export default {
  ...NIGHTS_PRESENTATION,
  soundtrack: { ...NIGHTS_PRESENTATION.soundtrack, tuneOf: () => 'rooftops' },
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
} satisfies Presentation<Nights>;
