import type { Size, Tile } from '../../maze/maze';

/** The tiles that share a side with this one. Nothing here goes through a tunnel. */
export function tilesBeside({ width, height }: Size, tile: Tile): Tile[] {
  const x = tile % width;
  const beside: Tile[] = [];
  if (tile >= width) beside.push(tile - width);
  if (x > 0) beside.push(tile - 1);
  if (x < width - 1) beside.push(tile + 1);
  if (tile < width * (height - 1)) beside.push(tile + width);
  return beside;
}

/** Splits a grid into patches of touching cells that have the same value. */
export function* patchesOf(size: Size, cells: ArrayLike<number>): Generator<Tile[]> {
  const isSeen = new Uint8Array(cells.length);
  for (let first = 0; first < cells.length; first++) {
    if (isSeen[first]) continue;
    isSeen[first] = 1;
    const patch = [first];
    for (const tile of patch) {
      for (const next of tilesBeside(size, tile)) {
        if (isSeen[next] || cells[next] !== cells[first]) continue;
        isSeen[next] = 1;
        patch.push(next);
      }
    }
    yield patch;
  }
}
