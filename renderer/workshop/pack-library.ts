/** My Packs. Each change is stored at once, and is made to the pack as it is stored just then. */
import { toShareCode } from '../formats/share-code';
import type { Maze } from '../maze/maze';
import { excessOf, type Pack } from '../maze/pack';
import type { Problem } from '../maze/problem';
import { designsWithScores, dropTablesOf } from '../records/maze-tables';
import { union } from '../records/merging';
import { mazeIn } from '../records/own-mazes';
import { campaignOfPack, haveSameContents, OWN_PACK, type StoredPack } from '../records/own-packs';
import type { Store } from '../records/store';
import { putInBin } from './library';

export type OwnPack = StoredPack & { id: string };

/** Newest first. */
export function myPacks(store: Store): OwnPack[] {
  return store
    .keysOf(OWN_PACK)
    .flatMap((id) => {
      const own = store.get(OWN_PACK, id);
      return own ? [{ ...own, id }] : [];
    })
    .sort((a, b) => b.place - a.place);
}

/** A maze that cannot be read is an empty one, so that the pack says which is at fault. */
function mazesIn(codes: readonly string[]): Maze[] {
  return codes.map(
    (code) => mazeIn(code) ?? { name: '', width: 1, height: 1, tiles: '#', heights: '0' },
  );
}

export function packOf({ name, author, mazes }: StoredPack): Pack {
  return { name, ...(author ? { author } : {}), mazes: mazesIn(mazes) };
}

/** Returns its id, which is that of the very same pack if it is there already. */
export function addPack(store: Store, pack: Pack): string {
  const { name, author = '', mazes } = pack;
  const contents = { name, author, mazes: mazes.map(toShareCode) };
  const packs = myPacks(store);
  const twin = packs.find((own) => haveSameContents(own, contents));
  if (twin) return twin.id;
  const [id, place] = [crypto.randomUUID(), (packs[0]?.place ?? 0) + 1];
  store.change(OWN_PACK, id, () => ({
    ...contents,
    ranking: campaignOfPack(pack),
    earlierRankings: [],
    place,
  }));
  return id;
}

/** With its scores, unless it has changed since it was seen. */
export function deletePack(store: Store, seen: OwnPack): void {
  const own = store.latest(OWN_PACK, seen.id);
  if (!own || !haveSameContents(seen, own)) return;
  store.change(OWN_PACK, seen.id, () => undefined);
  void store.whenSaved(OWN_PACK, seen.id).then(() => dropTablesOf(store, own));
}

export function labelPack(store: Store, id: string, field: 'name' | 'author', text: string): void {
  store.change(OWN_PACK, id, (own) => own && { ...own, [field]: text });
}

function changeMazes(store: Store, id: string, next: (codes: string[]) => string[]): void {
  store.change(OWN_PACK, id, (own) => {
    if (!own) return own;
    const mazes = next(own.mazes);
    const ranking = campaignOfPack({ mazes: mazesIn(mazes) });
    const outgoing = designsWithScores(store).has(own.ranking) ? [own.ranking] : [];
    const earlierRankings = union(own.earlierRankings, outgoing).filter((it) => it !== ranking);
    return { ...own, mazes, ranking, earlierRankings };
  });
}

/** As its last night. Returns why not, if there is no room. */
export function addNight(store: Store, id: string, maze: Maze): Problem | undefined {
  const excess = excessOf([...mazesIn(store.latest(OWN_PACK, id)?.mazes ?? []), maze]);
  if (!excess) changeMazes(store, id, (codes) => [...codes, toShareCode(maze)]);
  return excess;
}

/** This and `removeNight` do nothing if another maze has come to that place since the pack was seen. */
export function moveNight(store: Store, seen: OwnPack, from: number, to: number): void {
  const code = seen.mazes[from]!;
  changeMazes(store, seen.id, (codes) =>
    codes[from] === code ? codes.toSpliced(from, 1).toSpliced(to, 0, code) : codes,
  );
}

/** The pack's may be the only copy of the maze, which then goes to the bin. */
export async function removeNight(store: Store, seen: OwnPack, index: number): Promise<void> {
  const code = seen.mazes[index]!;
  const isThere = (): boolean => store.latest(OWN_PACK, seen.id)?.mazes[index] === code;
  const maze = mazeIn(code);
  if (maze && isThere()) await putInBin(store, maze);
  if (isThere()) changeMazes(store, seen.id, (codes) => codes.toSpliced(index, 1));
}
