/** What one night came to, in a mode that gives medals. */
import type { Ticks } from '../rules/units';
import type { World } from '../rules/world';
import type { Translate } from '../text/translator';

export const MEDALS = ['wisps', 'unhurt', 'par'] as const;
export type Medal = (typeof MEDALS)[number];

export interface NightTally {
  night: number;
  /** Of this night alone. */
  score: number;
  par: number;
  saved: number;
  wisps: number;
  biggestSave: number;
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
