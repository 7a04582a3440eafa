/** The score tables, each a document, and the list of recent games. */
import * as z from 'zod/mini';
import { lookSchema } from '../art/look-schema';
import { cutTo } from '../maze/names';
import { MODE_NAMES } from '../modes/registry';
import type { World } from '../rules/world';
import type { Setup } from '../runs/setup';
import { chosenOptions } from './almanacs';
import type { DocumentKind } from './document-kind';
import { changed, union } from './merging';
import { NAMES_OFFERED, playerName } from './profile';
import { recentFrom1 } from './recent-migrations';
import type { Store } from './store';
import {
  isSameRanking,
  readTableName,
  tablesEverFor,
  type RankingId,
  type TableId,
} from './tables';

export const TABLE_LENGTH = 10;
/** A table outgrows its ten only when two are merged, so that neither loses a line. */
const MAX_TABLE_LENGTH = 500;
const RECENT_GAMES = 6;
const TITLE_LENGTH = 100;
export const RECENT_KEY = 'games';

const count = z.int().check(z.nonnegative());

const scoreEntry = z.object({
  /** The same for every checkpoint of one game. */
  id: z.string().check(z.regex(/^[a-z0-9-]{1,80}$/)),
  /** Empty until it is signed. */
  name: playerName,
  look: lookSchema,
  score: count,
  night: count,
  players: count,
  /** The lowest game speed it was played at, in percent. */
  speed: z.int().check(z.gte(50), z.lte(100)),
  /** The day that it was played, or for a friend's, opened. */
  date: z.iso.date(),
  /** The day that a friend's was played, if its file says. */
  playedOn: z.optional(z.iso.date()),
  /** Whether it was played to its end. 0.2.0 did not store that. */
  isFinished: z.optional(z.boolean()),
  /** Both only for a game that was set up with options. */
  options: z.optional(chosenOptions),
  isWon: z.optional(z.boolean()),
});

const recentEntry = z.extend(scoreEntry, {
  mode: z.enum(MODE_NAMES),
  /** The name of a maze or pack of one's own. */
  title: z.nullable(
    z.pipe(
      z.string(),
      z.transform((title) => cutTo(title, TITLE_LENGTH)),
    ),
  ),
});

export type ScoreEntry = z.infer<typeof scoreEntry>;
type RecentEntry = z.infer<typeof recentEntry>;

export function notesOn(
  { options }: Setup,
  { phase }: Pick<World, 'phase'>,
): Pick<ScoreEntry, 'options' | 'isWon'> {
  return options ? { options, isWon: phase === 'won' } : {};
}

const idsOf = ({ entries }: { entries: ScoreEntry[] }): string[] => entries.map(({ id }) => id);
/** On a tie the older score stays ahead. */
const ranked = <E extends ScoreEntry>(entries: E[]): E[] =>
  entries.toSorted((a, b) => b.score - a.score);

/** The stored games, each as far as either side took it, and then those that only come in. */
function joined<E extends ScoreEntry>(stored: E[], incoming: E[], base: E[] = []): E[] {
  const byId = (entries: E[]) => new Map(entries.map((entry) => [entry.id, entry]));
  const [games, before] = [byId(stored), byId(base)];
  for (const entry of incoming) {
    const rival = games.get(entry.id) ?? entry;
    const name = changed(rival.name, entry.name, before.get(entry.id)?.name ?? '');
    const isFurther =
      entry.score > rival.score || (entry.score === rival.score && entry.isFinished);
    games.set(entry.id, { ...(isFurther ? entry : rival), name });
  }
  return [...games.values()];
}

export const SCORES: DocumentKind<{ entries: ScoreEntry[] }> = {
  name: 'scores',
  schema: z.object({ entries: z.array(scoreEntry).check(z.maxLength(MAX_TABLE_LENGTH)) }),
  migrations: [],
  maxCharacters: 200_000,
  merge: (stored, incoming, base) => ({
    value: {
      entries: ranked(
        joined(stored.entries, incoming.entries, base?.entries).slice(0, MAX_TABLE_LENGTH),
      ),
    },
  }),
  gamesIn: idsOf,
};

/** Under the same keys as `SCORES`. Unlike the player's own, these can be removed. */
export const FRIENDS: typeof SCORES = {
  ...SCORES,
  name: 'friends',
  merge(stored, incoming, base) {
    const isRemoved = ({ id }: ScoreEntry): boolean =>
      idsOf(base ?? { entries: [] }).includes(id) &&
      ![stored, incoming].every((side) => idsOf(side).includes(id));
    const { entries } = SCORES.merge(stored, incoming, base).value;
    return { value: { entries: entries.filter((entry) => !isRemoved(entry)) } };
  },
};

/** Newest first. */
export const RECENT: DocumentKind<{ entries: RecentEntry[] }> = {
  name: 'recent',
  schema: z.object({ entries: z.array(recentEntry) }),
  migrations: [recentFrom1],
  maxCharacters: 20_000,
  merge: (stored, incoming, base) => ({
    value: {
      entries: joined(stored.entries, incoming.entries, base?.entries).slice(0, 2 * RECENT_GAMES),
    },
  }),
  gamesIn: idsOf,
};

/** Those that have scores, the player's or a friend's. */
export function tablesInUse(store: Store): TableId[] {
  const ofFriends = store.keysOf(FRIENDS).filter((table) => friendsOn(store, table).length > 0);
  return union(store.keysOf(SCORES), ofFriends).flatMap((table) => readTableName(table) ?? []);
}

/** Each once, of those that have scores. */
export function rankingsInUse(store: Store): RankingId[] {
  const rankings = tablesInUse(store).map(({ name, revision }) => ({ name, revision }));
  return [...new Map(rankings.map((it) => [`${it.name} ${it.revision}`, it])).values()];
}

/** Those on which a ranking has scores. */
export function datesOf(store: Store, ranking: RankingId): string[] {
  return tablesInUse(store).flatMap((it) => (isSameRanking(it, ranking) && it.date) || []);
}

export function tableOf(store: Store, table: string): ScoreEntry[] {
  return store.get(SCORES, table)?.entries ?? [];
}

/** The player's scores in games so set up, under today's rules and earlier ones. */
export function scoresEverFor(store: Store, setup: Setup): ScoreEntry[] {
  return tablesEverFor(setup).flatMap((table) => tableOf(store, table));
}

export function friendsOn(store: Store, table: string): ScoreEntry[] {
  return store.get(FRIENDS, table)?.entries ?? [];
}

export interface TableLine extends ScoreEntry {
  /** From 1, among the player's own. `null` for a friend's score, which takes nobody's place. */
  rank: number | null;
}

/** A table as it is shown, with friends' scores between the player's. */
export function linesOf(store: Store, table: string): TableLine[] {
  return ranked([
    ...tableOf(store, table).map((entry, index) => ({ ...entry, rank: index + 1 })),
    ...friendsOn(store, table).map((entry) => ({ ...entry, rank: null })),
  ]);
}

export function recentGames(store: Store): RecentEntry[] {
  return store.get(RECENT, RECENT_KEY)?.entries ?? [];
}

export function bestScore(store: Store, table: string): number {
  return tableOf(store, table)[0]?.score ?? 0;
}

/** Enters a game, or brings its entry up to date. That never lowers it, nor takes its name off. */
export function enterScore(store: Store, table: string, entry: ScoreEntry, kind = SCORES): void {
  if (entry.score === 0) return;
  store.change(kind, table, (scores) => {
    const entries = scores?.entries ?? [];
    const earlier = entries.find(({ id }) => id === entry.id);
    if (earlier && earlier.score > entry.score) return { entries };
    const latest = { ...entry, name: earlier?.name ?? entry.name };
    const next =
      earlier?.score === entry.score
        ? entries.map((other) => (other === earlier ? latest : other))
        : ranked([...entries.filter((other) => other !== earlier), latest]);
    return { entries: next.slice(0, Math.max(TABLE_LENGTH, entries.length)) };
  });
}

export function enterRecent(store: Store, entry: RecentEntry): void {
  if (entry.score === 0) return;
  store.change(RECENT, RECENT_KEY, (recent) => ({
    entries: [entry, ...(recent?.entries ?? []).filter(({ id }) => id !== entry.id)].slice(
      0,
      RECENT_GAMES,
    ),
  }));
}

/** Names an entry, or names it anew. An empty name leaves it unsigned. */
export function signScore(store: Store, table: string, id: string, name: string): void {
  store.change(
    SCORES,
    table,
    (scores) =>
      scores && {
        entries: scores.entries.map((entry) => (entry.id === id ? { ...entry, name } : entry)),
      },
  );
  if (name === '') return;
  store.update((profile) => {
    profile.names = union([name], profile.names).slice(0, NAMES_OFFERED);
  });
}
