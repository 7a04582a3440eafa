/**
 * 0.2.0 ranked its Harvest with 0.1.0's, and a maze played in the dark with the same maze lit.
 * Their replays tell them apart.
 */
import { authoredMazes, isFinished } from '../contract/mode';
import type { Recording } from '../runs/recording';
import { parseReplay } from '../runs/replay-file';
import { parseSavedGame } from '../runs/saved-game';
import { courseFor } from '../runs/setup';
import { SAVED_GAME } from './saved-games';
import { FRIENDS, SCORES, type ScoreEntry } from './scores';
import type { Store } from './store';
import { inRevision, readTableName, tableFor } from './tables';

const MIXED = /^(harvest|maze-\w+|pack-\w+)$/;

/** At the start, and after a restore. Each score is looked at once. One with no replay stays put. */
export async function refileMixedScores(store: Store): Promise<void> {
  for (const kind of [SCORES, FRIENDS])
    for (const table of store.keysOf(kind)) {
      if (!MIXED.test(readTableName(table)?.name ?? '')) continue;
      for (const { id, isFinished: known } of store.get(kind, table)?.entries ?? []) {
        const recording = known === undefined && (await recordingOf(store, id).catch(() => null));
        if (recording) refile(store, kind, table, id, recording);
      }
    }
}

async function recordingOf(store: Store, id: string): Promise<Recording | null> {
  const saved = store.get(SAVED_GAME, id);
  if (saved) return parseSavedGame({ ...saved, id });
  const bytes = await store.replays.read(id);
  return bytes && parseReplay(bytes);
}

function refile(
  store: Store,
  kind: typeof SCORES,
  table: string,
  id: string,
  { setup, plans, states }: Recording,
): void {
  const found = store.latest(kind, table)?.entries.find((it) => it.id === id);
  if (!found) return;
  const entry = { ...found, isFinished: isFinished(states.at(-1)!, courseFor(setup)) };
  const todays = tableFor(setup, plans[0]);
  // In a player's maze it is only the dark that was mixed in, whatever its rules have become since.
  const home = authoredMazes(setup) ? inRevision(todays, readTableName(table)!.revision) : todays;
  const replaceWith = (entries: ScoreEntry[]): void =>
    store.change(kind, table, (scores) => {
      const rest = scores?.entries.flatMap((it) => (it.id === id ? entries : it)) ?? [];
      return rest.length > 0 ? { entries: rest } : undefined;
    });
  if (home === table) return replaceWith([entry]);

  const incoming = { entries: [entry] };
  store.change(kind, home, (scores = incoming) => kind.merge(scores, incoming, undefined).value);
  // It leaves the one table only once the other is in storage.
  void store.whenSaved(kind, home).then(() => replaceWith([]));
}
