/** My Mazes. Nothing here ever writes over another maze, or over another window's work. */
import { signal, type Signal } from '@preact/signals';
import { toShareCode } from '../formats/share-code';
import type { Maze } from '../maze/maze';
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

/** Returns its id, which is that of the very same maze if it is there already. */
export function addMaze(store: Store, maze: Maze): string {
  const saved = toShareCode(maze);
  const twin = myMazes(store).find((own) => haveSameCodes(own, { saved, draft: null }));
  if (twin) return twin.id;
  const id = crypto.randomUUID();
  new OpenMaze(store, id).keep(maze, 'saved');
  return id;
}

export function deleteMaze(store: Store, id: string): void {
  move(store, id, true);
  // One for one, since a restored backup may have left the bin fuller than it would get by itself.
  const oldest = deletedMazes(store).slice(BIN_SIZE).at(-1);
  if (oldest) void store.whenSaved(OWN_MAZE, id).then(() => purge(store, oldest.id));
}

export function undoDelete(store: Store): void {
  const [latest] = deletedMazes(store);
  if (latest) move(store, latest.id, false);
}

export function emptyBin(store: Store): void {
  for (const { id } of deletedMazes(store)) purge(store, id);
}

function move(store: Store, id: string, isDeleted: boolean): void {
  store.change(OWN_MAZE, id, (own) => own && { ...own, isDeleted, place: topPlace(store) });
}

function purge(store: Store, id: string): void {
  store.change(OWN_MAZE, id, (own) => (own?.isDeleted ? undefined : own));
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
      const listed = { place: own?.place ?? topPlace(store), isDeleted: false };
      return as === 'saved' || code === own?.saved
        ? { ...listed, saved: code, draft: null, layouts: [layout, null] }
        : {
            ...listed,
            saved: own?.saved ?? null,
            draft: code,
            layouts: [own?.layouts[0] ?? null, layout],
          };
    });
    this.known = this.stored;
  }
}
