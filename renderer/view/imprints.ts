/** What each sprite left on the canvas, so that one which has not changed need not be drawn again. */
import type { Sprite } from './pen';
import type { Smudges } from './smudges';

interface Imprint {
  sprite: Sprite;
  edition: number;
  /** Its place from the back. */
  depth: number;
  isKept: boolean;
}

function smudgeUnder(sprite: Sprite, smudges: Smudges): void {
  const { x, y, width, height, crop, rotation } = sprite;
  if (sprite.isCopied)
    return crop
      ? smudges.add(x + crop.x, y + crop.y, crop.width, crop.height)
      : smudges.add(x, y, width, height);
  const across = width * Math.abs(sprite.scaleX);
  const down = height * Math.abs(sprite.scaleY);
  const sin = Math.abs(Math.sin(rotation));
  const cos = Math.abs(Math.cos(rotation));
  // Smoothing reaches a pixel past each edge.
  const wide = across * cos + down * sin + 2;
  const tall = across * sin + down * cos + 2;
  smudges.add(x + (width - wide) / 2, y + (height - tall) / 2, wide, tall);
}

/** Only a whole copy can be drawn again in part, to the same pixels. */
const canBeKept = ({ isCopied, crop }: Sprite): boolean => isCopied && !crop;

/** A small integer, which is the fastest of keys. Two that share one are merely drawn again. */
const hashOf = ({ x, y }: Sprite, edition: number): number =>
  (Math.imul(edition, 0x9e3779b1) ^ (y << 15) ^ x) & 0x3fffffff;

function isSame(then: Imprint, { x, y, alpha }: Sprite, edition: number): boolean {
  const { sprite } = then;
  return then.edition === edition && sprite.x === x && sprite.y === y && sprite.alpha === alpha;
}

export class Imprints {
  private last: Imprint[] = [];
  private byHash = new Map<number, Imprint>();

  /**
   * Smudges the ground under whatever has come, gone or changed since the last frame.
   * Returns, for each sprite, whether it is on the canvas already wherever there is no smudge.
   */
  compare(sprites: readonly Sprite[], smudges: Smudges): boolean[] {
    const now: Imprint[] = [];
    const byHash = new Map<number, Imprint>();
    // One that has come in front of another has changed too.
    let deepest = -1;
    const kept = sprites.map((sprite, depth) => {
      const { edition } = sprite.texture;
      const imprint = { sprite, edition, depth, isKept: false };
      now.push(imprint);
      if (canBeKept(sprite)) {
        const hash = hashOf(sprite, edition);
        const then = this.byHash.get(hash);
        if (!byHash.has(hash)) byHash.set(hash, imprint);
        if (then && then.depth > deepest && isSame(then, sprite, edition)) {
          deepest = then.depth;
          return (then.isKept = true);
        }
      }
      smudgeUnder(sprite, smudges);
      return false;
    });
    for (const { sprite, isKept } of this.last) if (!isKept) smudgeUnder(sprite, smudges);
    this.last = now;
    this.byHash = byHash;
    return kept;
  }
}
