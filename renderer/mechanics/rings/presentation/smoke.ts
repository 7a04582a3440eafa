/** A block that is put out smokes. */
import { blockAt, blocksOf } from '../../../maze/blocks';
import { middleOf, type Point, type Tile } from '../../../maze/maze';
import type { World } from '../../../rules/world';
import { EMBER, type Effects } from '../../../view/effects';
import { easeOut, isInView, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';

export const SMOKE = '#b9c0d4';
const SECONDS = 1.5;
/** From each block, and from all that go out together. */
const MOST_PLUMES = { each: 5, inAll: 30 };
const PUFFS = 3;

/** Painted in a few sizes, since one that is scaled costs several times as much to draw. */
export function puffOf({ textures }: Frame, size: number): Texture {
  return textures.glow(SMOKE, Math.round(5 * size) / 5);
}

export function smokeOut(effects: Effects, { board }: World, firstTiles: readonly Tile[]): void {
  const each = Math.min(MOST_PLUMES.each, Math.ceil(MOST_PLUMES.inAll / firstTiles.length));
  for (const first of firstTiles) {
    const tiles = blockAt(blocksOf(board), first)?.tiles ?? [];
    const plumes = Math.min(each, tiles.length);
    for (let i = 0; i < plumes; i++) {
      const at = middleOf(board.maze, tiles[Math.floor(((i + 0.5) * tiles.length) / plumes)]!);
      effects.burst(at, EMBER, 3, 0.9, 0, 0.3);
      sendUp(effects, at, 7 * effects.chance());
    }
  }
}

function sendUp(effects: Effects, { x, y }: Point, curl: number): void {
  effects.add(SECONDS, (frame, age) => {
    if (!isInView(frame, { x, y })) return;
    const risen = frame.comfort.reducedMotion ? 0.5 : easeOut(age);
    for (let puff = 1; puff <= PUFFS; puff++) {
      const up = (1.6 * risen * puff) / PUFFS;
      const pose = {
        x: x + 0.25 * Math.sin(curl + 3 * up),
        y: y - up,
        alpha: 0.8 * (1 - age ** 2),
      };
      frame.pen.draw(puffOf(frame, 0.8 + 0.5 * up), pose);
    }
  });
}
