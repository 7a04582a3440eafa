/** My Mazes, as changes to the profile. Nothing here ever writes over another maze. */
import { FileError } from '../formats/file-error';
import type { OwnMaze, Profile } from '../records/profile';
import { fromShareCode, toShareCode } from '../formats/share-code';
import type { Maze } from '../maze/maze';

/** Deleted mazes that can still be brought back. */
const BIN_SIZE = 20;

/** As it was last worked on, saved or not. `null` if neither of its codes can be read. */
export function mazeOf({ draft, saved }: Pick<OwnMaze, 'draft' | 'saved'>): Maze | null {
  for (const code of [draft, saved]) {
    try {
      if (code !== null) return fromShareCode(code);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
  }
  return null;
}

/** Returns its id, which is that of the very same maze if it is there already. */
export function addMaze(profile: Profile, maze: Maze): string {
  const saved = toShareCode(maze);
  const twin = profile.mazes.find((own) => own.saved === saved && own.draft === null);
  if (twin) return twin.id;
  const id = crypto.randomUUID();
  profile.mazes.unshift({ id, saved, draft: null });
  return id;
}

export function storeMaze(profile: Profile, id: string, maze: Maze, as: 'saved' | 'draft'): void {
  let own = profile.mazes.find((candidate) => candidate.id === id);
  if (!own) profile.mazes.unshift((own = { id, saved: null, draft: null }));
  own[as] = toShareCode(maze);
  if (as === 'saved' || own.draft === own.saved) own.draft = null;
}

export function deleteMaze(profile: Profile, id: string): void {
  const deleted = profile.mazes.filter((own) => own.id === id);
  profile.mazes = profile.mazes.filter((own) => own.id !== id);
  profile.deletedMazes = [...deleted, ...profile.deletedMazes].slice(0, BIN_SIZE);
}

export function undoDelete(profile: Profile): void {
  profile.mazes.unshift(...profile.deletedMazes.splice(0, 1));
}
