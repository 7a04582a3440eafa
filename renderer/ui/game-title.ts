import { rankingOf } from '../records/tables';
import { modeNamed, type ModeName } from '../runs/catalogue';
import type { Translate } from '../text/translator';

/** What a game is called: where each table is for one course, that course. */
export function gameTitle(t: Translate, mode: ModeName, night: number): string {
  const { isOneNight, fromNight, title } = rankingOf(modeNamed(mode), night);
  return t(isOneNight && fromNight ? title : `mode.${mode}`);
}
