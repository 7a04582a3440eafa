/** The game's real storage modules, headless. */
import { join } from 'node:path';
import { documentFiles } from '../../electron/document-files';
import { shelfFiles } from '../../electron/shelf-files';
import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { MODES } from '../../renderer/modes/registry';
import { browserDocuments } from '../../renderer/platform/browser-documents';
import { runOf } from '../../renderer/play/run';
import { OWN_MAZE } from '../../renderer/records/own-mazes';
import { OWN_PACK } from '../../renderer/records/own-packs';
import { RecordKeeper } from '../../renderer/records/record-keeper';
import { SAVED_GAME } from '../../renderer/records/saved-games';
import { FRIENDS, RECENT, SCORES } from '../../renderer/records/scores';
import { openStore } from '../../renderer/records/store';
import { Playhead } from '../../renderer/runs/playhead';
import { newRecording, Recorder } from '../../renderer/runs/recording';
import { parseSavedGame } from '../../renderer/runs/saved-game';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from './recordings';

export const KINDS = [OWN_MAZE, OWN_PACK, SAVED_GAME, SCORES, FRIENDS, RECENT];

const promising = (methods) =>
  Object.fromEntries(
    Object.entries(methods).map(([name, method]) => [name, async (...values) => method(...values)]),
  );

export function shellStorage(folder) {
  return {
    documents: promising(documentFiles(folder)),
    shelf: promising(shelfFiles(join(folder, 'shelf'))),
  };
}

/**
 * One browser's storage, with a quota in characters. `beforeWrite` may throw. No window is told of
 * another's writes, which is the worst case: the news may come late.
 */
export function browser({ quota = Infinity, beforeWrite = () => {} } = {}) {
  const [items, replays] = [new Map(), new Map()];
  const localStorage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => (beforeWrite(), items.delete(key)),
    setItem(key, text) {
      beforeWrite();
      const size = [...new Map(items).set(key, text)]
        .flat()
        .reduce((sum, it) => sum + it.length, 0);
      if (size > self.quota) throw new DOMException('It is full.', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  const shelf = promising({
    read: (id) => replays.get(id) ?? null,
    write: (id, bytes) => (beforeWrite(), replays.set(id, bytes)),
    remove: (id) => (beforeWrite(), replays.delete(id)),
  });
  const self = {
    quota,
    items,
    replays,
    storage: () => ({
      documents: browserDocuments({ localStorage, addEventListener() {} }),
      shelf,
    }),
  };
  return self;
}

/** Until nothing more is on its way to storage. */
export const settle = () => new Promise(setImmediate);

export async function start(storage) {
  const troubles = [];
  const store = await openStore(storage, (trouble) => troubles.push(trouble));
  await settle();
  return Object.assign(store, { troubles, storage });
}

/** What a restart would find, without letting it change anything. */
export function peek({ documents, shelf }) {
  const refuse = () => Promise.reject(new Error('Only looking.'));
  return start({
    documents: { readAll: documents.readAll, write: refuse, remove: refuse, setAside: refuse },
    shelf: { read: shelf.read, write: refuse, remove: refuse },
  });
}

export function contentsOf(store) {
  const { unmoved: _, ...profile } = store.profile.value;
  const documents = KINDS.flatMap((kind) =>
    store.keysOf(kind).map((key) => [`${kind.name}-${key}`, store.get(kind, key)]),
  );
  return { profile, ...Object.fromEntries(documents) };
}

export function gamesListed(store) {
  return new Set(
    KINDS.flatMap((kind) =>
      store.keysOf(kind).flatMap((key) => kind.gamesIn?.(store.get(kind, key), key) ?? []),
    ),
  );
}

export function entryOf(id, score, changes = {}) {
  return {
    id,
    name: '',
    look: FIRST_LOOKS[0],
    score,
    night: 1,
    players: 1,
    speed: 100,
    date: '2026-10-31',
    ...changes,
  };
}

/** A game for a score, with a bot for its player. `playOn` ends in a pause, which saves it. */
export function sitDown(store, changes, run = {}) {
  const earlier = run.resumed?.recording;
  const setup = earlier?.setup ?? setupOf(changes);
  const mode = MODES[setup.mode];
  const game = earlier ? new Playhead(earlier, earlier.states.at(-1).tick).game : startGame(setup);
  const recorder = new Recorder(earlier ?? newRecording(game, { setup, looks: FIRST_LOOKS }));
  const played = { game, setup, mode, run: { ...runOf(setup), ...run } };
  const records = new RecordKeeper({ store }, played, recorder);
  const bot = mode.createBot(0);
  async function playOn(ticks, state = {}) {
    for (let tick = 0; tick < ticks; tick++) recorder.advance(game, [bot(game)]);
    Object.assign(game, state);
    records.saveAll();
    await settle();
  }
  return { game, records, playOn };
}

export function carryOn(store, saved) {
  return sitDown(
    store,
    {},
    { resumed: { id: saved.id, recording: parseSavedGame(saved) }, replaces: saved },
  );
}
