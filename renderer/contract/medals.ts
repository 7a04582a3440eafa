/** What one night came to, in a mode that gives medals. */
import type { Ticks } from '../rules/units';
import type { World } from '../rules/world';
import type { Remark } from '../text/remark';
import type { TextKey } from '../text/text-key';
import type { Translate } from '../text/translator';

export const MEDALS = ['wisps', 'feat', 'unhurt', 'par'] as const;
export type Medal = (typeof MEDALS)[number];

/** Those of a night that has no feat of its own. */
export const USUAL_MEDALS = ['wisps', 'unhurt', 'par'] as const;
export const MEDALS_A_NIGHT = USUAL_MEDALS.length;

/** Something that the tally tells of, and that no medal hangs on. */
export interface NightCount {
  label: TextKey;
  count: number;
  /** The most that it could have been. */
  of?: number;
}

/** How a night's own feat stands. */
export interface Attempt {
  aim: Remark;
  figure: Remark;
  /** How near it is to being done, from 0 to 1. */
  share: number;
  /** If the night were cleared now. */
  isDone: boolean;
}

export interface NightTally {
  night: number;
  /** Of this night alone. */
  score: number;
  par: number;
  saved: number;
  wisps: number;
  feat?: Attempt;
  counts: readonly NightCount[];
  livesLost: number;
  ticks: Ticks;
}

export interface Tallier<G extends World = World> {
  /** Call after every tick. It answers for as long as the night stands cleared. */
  see(game: G): NightTally | null;
  /** Of the night that is being played, if it has a feat. */
  attempt(): Attempt | undefined;
}

export function medalsOffered({ feat }: { feat?: unknown }): Medal[] {
  return USUAL_MEDALS.map((medal) => (feat && medal === 'wisps' ? 'feat' : medal));
}

/** Of a night's three. `wisps` and `feat` share the first, so one that was won before its night had a feat still counts. */
export function slotOf(medal: Medal): number {
  return USUAL_MEDALS.indexOf(medal === 'feat' ? 'wisps' : medal);
}

export function medalsOf(tally: NightTally): Medal[] {
  const { saved, wisps, feat, livesLost, score, par } = tally;
  const earned = {
    wisps: saved === wisps,
    feat: feat?.isDone,
    unhurt: livesLost === 0,
    par: score >= par,
  };
  return medalsOffered(tally).filter((medal) => earned[medal]);
}

/** What earns it, and the figure that it was won or missed by. */
export function describeMedal(
  t: Translate,
  medal: Medal,
  { feat, saved, wisps, livesLost, par }: NightTally,
): [aim: string, figure: string] {
  switch (medal) {
    case 'wisps':
      return [t('medal.wisps'), t('tally.wispsSaved', { saved, of: wisps })];
    case 'feat':
      return describeAttempt(t, feat!);
    case 'unhurt':
      return [t('medal.unhurt'), t('tally.livesLost', { count: livesLost })];
    case 'par':
      return [t('medal.par'), t('tally.par', { score: par })];
  }
}

export function describeAttempt(t: Translate, { aim, figure }: Attempt): [string, string] {
  return [t(aim.key, aim.values), t(figure.key, figure.values)];
}
