/** Turns drawings into pixels at exactly the size they are shown, which keeps them sharp. */
import { keyOf, urlOf, type Drawing } from './library';

const images = new Map<string, HTMLImageElement>();

export function imageOf(drawing: Drawing): HTMLImageElement {
  let image = images.get(keyOf(drawing));
  if (!image) {
    image = Object.assign(new Image(), { src: urlOf(drawing) });
    images.set(keyOf(drawing), image);
  }
  return image;
}

/** `null` if there is nothing to wait for, so that the caller need not miss a frame. */
export function loadDrawings(drawings: readonly Drawing[]): Promise<unknown> | null {
  const loading = drawings.map(imageOf).filter(({ complete }) => !complete);
  return loading.length > 0 ? Promise.all(loading.map((image) => image.decode())) : null;
}

export function createCanvas(width: number, height = width): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

/** Hands out each loaded drawing at each size, drawing it only the first time. */
export function createStamps(): (drawing: Drawing, size: number) => HTMLCanvasElement {
  const stamps = new Map<string, HTMLCanvasElement>();
  return (drawing, size) => {
    const pixels = Math.max(1, Math.round(size));
    const key = `${keyOf(drawing)}@${pixels}`;
    if (!stamps.has(key)) {
      const context = createCanvas(pixels);
      context.drawImage(imageOf(drawing), 0, 0, pixels, pixels);
      stamps.set(key, context.canvas);
    }
    return stamps.get(key)!;
  };
}
