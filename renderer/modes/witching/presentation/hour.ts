import { NIGHTS_PRESENTATION } from '../../../ui/nights/presentation';
import type { Presentation } from '../../../ui/presentation';
import type { Hour } from '../rules/state';

/** What the courses and the Daily have in common. */
export const HOUR_PRESENTATION: Omit<Presentation<Hour>, 'open'> = {
  ...NIGHTS_PRESENTATION,
};
