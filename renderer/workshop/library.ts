/** My Mazes. Nothing here ever writes over another maze, or over another window's work. */
import { signal, type Signal } from '@preact/signals';
import { toShareCode } from '../formats/share-code';
import type { Maze } from '../maze/maze';
import { designOfLayout, designsWithScores, dropTablesOf } from '../records/maze-tables';
import { union } from '../records/merging';
import {
  haveSameCodes,
  layoutOf,
  mazeIn,
  OWN_MAZE,
  type Codes,
  type StoredMaze,
} from '../records/own-mazes';
import type { Store } from '../records/store';
import type { SaveState } from '../records/write-queue';

/** Deleted mazes that can still be brought back. */
const BIN_SIZE = 20;

export type OwnMaze = StoredMaze & { id: string };

function allMazes(store: Store): OwnMaze[] {
  return store
    .keysOf(OWN_MAZE)
    .flatMap((id) => {
      const own = store.get(OWN_MAZE, id);
      return own ? [{ ...own, id }] : [];
    })
    .sort((a, b) => b.place - a.place);
}

const topPlace = (store: Store): number => (allMazes(store)[0]?.place ?? 0) + 1;

/** Newest first, as is the bin. */
export function myMazes(store: Store): OwnMaze[] {
  return allMazes(store).filter(({ isDeleted }) => !isDeleted);
}

export function deletedMazes(store: Store): OwnMaze[] {
  return allMazes(store).filter(({ isDeleted }) => isDeleted);
}

/** As it was last worked on, saved or not. `null` if neither of its codes can be read. */
export function mazeOf({ draft, saved }: Codes): Maze | null {
  return mazeIn(draft) ?? mazeIn(saved);
}

/** What is played, scored and shared. Only a maze that has no saved self is its draft. */
export function savedMazeOf({ draft, saved }: Codes): Maze | null {
  return mazeIn(saved) ?? mazeIn(draft);
}

/** Returns its id, which is that of the very same maze if it is there already. */
export function addMaze(store: Store, maze: Maze): string {
  const saved = toShareCode(maze);
  const twin = myMazes(store).find((own) => haveSameCodes(own, { saved, draft: null }));
  if (twin) return twin.id;
  const id = crypto.randomUUID();
  new OpenMaze(store, id).keep(maze, 'saved');
  return id;
}

/** What the next deletion would push out of the bin. */
export function nextToGo(store: Store): OwnMaze | null {
  return (
    deletedMazes(store)
      .slice(BIN_SIZE - 1)
      .at(-1) ?? null
  );
}

/**
 * `doomed` is destroyed to make room, and no other: one for one, since the bin may have come to be
 * fuller than deleting would make it.
 */
export function deleteMaze(store: Store, id: string, doomed = nextToGo(store)): void {
  move(store, id, true);
  if (doomed) void store.whenSaved(OWN_MAZE, id).then(() => purge(store, doomed.id));
}

/**
 * For a maze that is being given up and may have no card of its own. It pushes nothing out.
 * Resolves once the maze is in storage, which is when its other copy can go.
 */
export function putInBin(store: Store, maze: Maze): Promise<void> {
  const saved = toShareCode(maze);
  const id = allMazes(store).find((own) => own.saved === saved)?.id ?? crypto.randomUUID();
  const layouts: StoredMaze['layouts'] = [layoutOf(maze), null];
  const binned = {
    saved,
    draft: null,
    layouts,
    earlierLayouts: [],
    place: topPlace(store),
    isDeleted: true,
  };
  store.change(OWN_MAZE, id, (own) => own ?? binned);
  return store.whenSaved(OWN_MAZE, id);
}

/** The latest, unless told which. */
export function undoDelete(store: Store, own = deletedMazes(store)[0]): void {
  if (own) move(store, own.id, false);
}

export function emptyBin(store: Store): void {
  for (const { id } of deletedMazes(store)) purge(store, id);
}

function move(store: Store, id: string, isDeleted: boolean): void {
  store.change(OWN_MAZE, id, (own) => own && { ...own, isDeleted, place: topPlace(store) });
}

function purge(store: Store, id: string): void {
  const own = store.latest(OWN_MAZE, id);
  if (!own?.isDeleted) return;
  store.change(OWN_MAZE, id, () => undefined);
  void store.whenSaved(OWN_MAZE, id).then(() => dropTablesOf(store, own));
}

/** Of the layouts that it has had, those that it no longer has and that were played for a score. */
function earlierLayoutsOf(
  store: Store,
  own: StoredMaze | undefined,
  now: StoredMaze['layouts'],
): string[] {
  if (!own) return [];
  const scored = designsWithScores(store);
  const outgoing = own.layouts.flatMap((it) => (it && scored.has(designOfLayout(it)) ? it : []));
  return union(own.earlierLayouts, outgoing).filter((it) => !now.includes(it));
}

/** A maze that is being edited. If it changes elsewhere meanwhile, the editing goes on in a copy. */
export class OpenMaze {
  private readonly store: Store;
  private readonly id: Signal<string>;
  private known: Codes | undefined;

  constructor(store: Store, id: string) {
    this.store = store;
    this.id = signal(id);
    this.known = this.stored;
  }

  get stored(): StoredMaze | undefined {
    return this.store.get(OWN_MAZE, this.id.value);
  }

  get state(): SaveState {
    return this.store.stateOf(OWN_MAZE, this.id.value);
  }

  keep(maze: Maze, as: 'saved' | 'draft'): void {
    const { store, id } = this;
    const latest = store.latest(OWN_MAZE, id.peek());
    if (latest && !haveSameCodes(latest, this.known)) {
      id.value = crypto.randomUUID();
      store.report('copied');
    }
    const [code, layout] = [toShareCode(maze), layoutOf(maze)];
    store.change(OWN_MAZE, id.peek(), (own): StoredMaze => {
      const isSaved = as === 'saved' || code === own?.saved;
      const layouts: StoredMaze['layouts'] = isSaved
        ? [layout, null]
        : [own?.layouts[0] ?? null, layout];
      return {
        ...(isSaved ? { saved: code, draft: null } : { saved: own?.saved ?? null, draft: code }),
        layouts,
        earlierLayouts: earlierLayoutsOf(store, own, layouts),
        place: own?.place ?? topPlace(store),
        isDeleted: false,
      };
    });
    this.known = this.stored;
  }
}
