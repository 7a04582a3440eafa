/** What each image left on the canvas, so that one which has not changed need not be drawn again. */
import type Phaser from 'phaser';
import type { Area } from '../maze/wall-outline';
import type { Smudges } from './smudges';
import { editionOf } from './textures';

type Image = Phaser.GameObjects.Image;

/** In device pixels, from the maze's corner. */
function areaUnder({ x, y, width, height, scaleX, scaleY, rotation }: Image): Area {
  if (scaleX === 1 && scaleY === 1 && rotation === 0)
    return { x: x - width / 2, y: y - height / 2, width, height };
  const [across, down] = [width * Math.abs(scaleX), height * Math.abs(scaleY)];
  const [sin, cos] = [Math.abs(Math.sin(rotation)), Math.abs(Math.cos(rotation))];
  const [wide, tall] = [across * cos + down * sin + 2, across * sin + down * cos + 2];
  return { x: x - wide / 2, y: y - tall / 2, width: wide, height: tall };
}

/** `null` for one that is cropped, which is only ever on the move. */
function keyOf({
  texture,
  x,
  y,
  scaleX,
  scaleY,
  rotation,
  alpha,
  isCropped,
}: Image): string | null {
  if (isCropped) return null;
  const isPlain = scaleX === 1 && scaleY === 1 && rotation === 0 && alpha === 1;
  return `${editionOf(texture)} ${2 * x} ${2 * y}${isPlain ? '' : ` ${scaleX} ${scaleY} ${rotation} ${alpha}`}`;
}

export class Imprints {
  private last = new Map<string | Area, Area>();

  /** Smudges the ground under whatever has come, gone or changed since the last frame. Returns each one's area. */
  compare(images: readonly Image[], smudges: Smudges): Area[] {
    const [{ last }, now] = [this, new Map<string | Area, Area>()];
    const areas = images.map((image) => {
      const [area, key] = [areaUnder(image), keyOf(image)];
      const isKnown = key !== null && !now.has(key);
      now.set(isKnown ? key : area, area);
      if (!isKnown || !last.delete(key)) smudges.add(area.x, area.y, area.width, area.height);
      return area;
    });
    for (const { x, y, width, height } of last.values()) smudges.add(x, y, width, height);
    this.last = now;
    return areas;
  }
}
