import { MODES, type ModeName } from '../modes/registry';
import { rankingOf } from '../records/tables';
import type { Translate } from '../text/translator';

/** What a game is called: where each table is for one course, that course. */
export function gameTitle(t: Translate, mode: ModeName, night: number): string {
  const { isOneNight, fromNight, title } = rankingOf(MODES[mode], night);
  return t(isOneNight && fromNight ? title : `mode.${mode}`);
}
