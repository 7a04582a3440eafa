import type { Mode, Terms } from '../contract/mode';
import { rankingOf } from '../records/tables';
import { modeNamed, type ModeName } from '../runs/catalogue';
import type { Translate } from '../text/translator';

/** What a game is called: where each table is for one course, that course. */
export function gameTitle(t: Translate, mode: ModeName, night: number): string {
  const { isOneNight, fromNight, title } = rankingOf(modeNamed(mode), night);
  return t(isOneNight && fromNight ? title : `mode.${mode}`);
}

/** Nothing for a game from before its mode had any. */
export function describeOptions(
  t: Translate,
  mode: Mode | undefined,
  options: Terms['options'],
): string[] {
  const remarks = (options && mode?.describeOptions?.(options)) ?? [];
  return remarks.map(({ key, values }) => t(key, values));
}
