import { runOf } from '../../../play/run';
import type { Presentation } from '../../../ui/presentation';
import type { Hour } from '../rules/state';
import { HOUR_PRESENTATION } from './hour';

export default {
  ...HOUR_PRESENTATION,
  open: ({ store }, play) =>
    play(runOf({ mode: 'witching', difficulty: store.profile.value.settings.difficulty })),
} satisfies Presentation<Hour>;
