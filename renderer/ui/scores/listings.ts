/** Which rankings each screen of scores offers, and what it calls them. */
import type { App } from '../../app/app';
import type { Mode, Ranking } from '../../contract/mode';
import { designsKept } from '../../records/maze-tables';
import { linesOf, rankingsInUse } from '../../records/scores';
import {
  designOf,
  isInTheDark,
  isSameRanking,
  tableName,
  type RankingId,
} from '../../records/tables';
import { DIFFICULTIES } from '../../rules/tuning';
import { ALL_MODES } from '../../runs/catalogue';
import { writtenDate } from '../written-date';

export interface Listing extends RankingId {
  title: string;
  /** Whether it still takes scores. */
  isOpen: boolean;
  isDated?: boolean;
}

type Context = Pick<App, 't' | 'store' | 'preferences'>;

/** A contest's games are not ranked, though its earlier rules' may have been. */
export function openListings({ t }: Context): Listing[] {
  return ALL_MODES.flatMap(({ tables, dateOf, contest }) =>
    (contest ? [] : tables).map((it) => ({
      ...it,
      title: t(it.title),
      isOpen: true,
      isDated: !!dateOf,
    })),
  );
}

/** The revisions of a mode's ranking that have closed with scores in them, the latest first. */
export function closedListingsOf(
  { t, store }: Context,
  { dateOf }: Pick<Mode, 'dateOf'>,
  ranking: Ranking,
): Listing[] {
  return rankingsInUse(store)
    .filter(({ name, revision }) => name === ranking.name && revision < ranking.revision)
    .sort((a, b) => b.revision - a.revision)
    .map((it) => ({
      ...it,
      title: t(ranking.earlierTitles?.[it.revision] ?? 'scores.revision', {
        ...it,
        title: t(ranking.title),
      }),
      isOpen: false,
      isDated: !!dateOf,
    }));
}

/**
 * With any of a maze or a pack that was changed before its earlier layouts were noted. The others of a
 * maze or a pack are in its own top ten.
 */
export function closedListings(app: Context): Listing[] {
  const kept = designsKept(app.store);
  const ofModes = ALL_MODES.flatMap((mode) =>
    mode.tables.flatMap((ranking) => closedListingsOf(app, mode, ranking)),
  );
  const authored = rankingsInUse(app.store).flatMap((it) => {
    const design = designOf(it);
    if (!design || kept.has(design)) return [];
    const kind = design.startsWith('pack') ? 'pack' : 'maze';
    return {
      ...it,
      title: app.t(`scores.own.${kind}`, { date: lastPlayed(app, it) }),
      isOpen: false,
    };
  });
  return [...ofModes, ...authored];
}

/** Of one maze or pack: `current`, and then every other that has scores under one of its designs. */
export function ownListings(app: Context, current: RankingId, designs: string[]): Listing[] {
  const { t, store } = app;
  const others = rankingsInUse(store)
    .filter((it) => !isSameRanking(it, current))
    .sort((a, b) => b.revision - a.revision);
  const titleOf = (it: RankingId): string => {
    if (it.name === current.name) return t('scores.earlier');
    const isSameDesign = designOf(it) === designOf(current);
    const layout = isSameDesign
      ? t(isInTheDark(it) ? 'scores.layout.dark' : 'scores.layout.lit')
      : t('scores.layout.other', { date: lastPlayed(app, it) });
    const latest = isSameDesign
      ? current
      : others.find((other) => designOf(other) === designOf(it))!;
    return it.revision < latest.revision ? t('scores.layout.earlier', { layout }) : layout;
  };
  return [
    { ...current, title: t('scores.layout.current'), isOpen: true },
    ...[...new Set(designs)]
      .flatMap((design) => others.filter((it) => designOf(it) === design))
      .map((it) => ({ ...it, title: titleOf(it), isOpen: false })),
  ];
}

function lastPlayed({ store, preferences }: Context, ranking: RankingId): string {
  const dates = DIFFICULTIES.flatMap((it) => linesOf(store, tableName(ranking, it))).map(
    ({ date }) => date,
  );
  // A table that cannot be read has no lines.
  return dates.length > 0 ? writtenDate(dates.sort().at(-1)!, preferences.value.language) : '?';
}
