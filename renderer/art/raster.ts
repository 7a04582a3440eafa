/** Turns drawings into pixels at exactly the size they are shown, which keeps them sharp. */
import { signal } from '@preact/signals';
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

/**
 * Goes up whenever a canvas comes back blank from a reset of the GPU. They come back one by one and
 * are painted from each other, so whoever keeps a picture starts it afresh each time.
 */
export const canvasWipes = signal(0);

export function noteCanvasWipe(): void {
  canvasWipes.value++;
}

export function createCanvas(width: number, height = width): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.addEventListener('contextrestored', noteCanvasWipe);
  return canvas.getContext('2d')!;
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
