/** What one night came to, in a mode that gives medals. */
import type { Ticks } from '../rules/units';
import type { World } from '../rules/world';
import type { TextKey } from '../text/text-key';
import type { Translate } from '../text/translator';

export const MEDALS = ['wisps', 'unhurt', 'par'] as const;
export type Medal = (typeof MEDALS)[number];

/** Something that the tally tells of, and that no medal hangs on. */
export interface NightCount {
  label: TextKey;
  count: number;
  /** The most that it could have been. */
  of?: number;
}

export interface NightTally {
  night: number;
  /** Of this night alone. */
  score: number;
  par: number;
  saved: number;
  wisps: number;
  counts: readonly NightCount[];
  livesLost: number;
  ticks: Ticks;
}

export interface Tallier<G extends World = World> {
  /** Call after every tick. It answers for as long as the night stands cleared. */
  see(game: G): NightTally | null;
}

export function medalsOf({ saved, wisps, livesLost, score, par }: NightTally): Medal[] {
  const earned = { wisps: saved === wisps, unhurt: livesLost === 0, par: score >= par };
  return MEDALS.filter((medal) => earned[medal]);
}

/** The figure that each medal was won or missed by. */
export function medalDetails(t: Translate, tally: NightTally): Record<Medal, string> {
  return {
    wisps: t('tally.wispsSaved', { saved: tally.saved, of: tally.wisps }),
    unhurt: t('tally.livesLost', { count: tally.livesLost }),
    par: t('tally.par', { score: tally.par }),
  };
}
