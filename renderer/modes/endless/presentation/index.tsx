import type { Nights } from '../../../rules/nights/state';
import { runOf } from '../../../play/run';
import { NIGHTS_PRESENTATION } from '../../../ui/nights/presentation';
import type { Presentation } from '../../../ui/presentation';

export default {
  ...NIGHTS_PRESENTATION,
  open: ({ store }, play) =>
    play(runOf({ mode: 'endless', difficulty: store.profile.value.settings.difficulty })),
} satisfies Presentation<Nights>;
