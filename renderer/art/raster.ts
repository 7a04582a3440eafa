/** Turns drawings into pixels at exactly the size they are shown, which keeps them sharp. */
import { signal } from '@preact/signals';
import { fetchDrawing, keyOf, urlOf, type Drawing } from './library';

const images = new Map<string, HTMLImageElement>();

/** It draws nothing until `isDecoded`, which its `load` event tells of. */
export function imageOf(drawing: Drawing): HTMLImageElement {
  let image = images.get(keyOf(drawing));
  if (!image) images.set(keyOf(drawing), (image = new Image()));
  if (!image.hasAttribute('src')) {
    const fetching = fetchDrawing(drawing);
    if (fetching) void fetching.then(() => imageOf(drawing));
    else image.src = urlOf(drawing);
  }
  return image;
}

export function isDecoded(image: HTMLImageElement): boolean {
  return image.complete && image.hasAttribute('src');
}

/** `null` if there is nothing to wait for, so that the caller need not miss a frame. */
export function loadDrawings(drawings: readonly Drawing[]): Promise<unknown> | null {
  // An SVG is ready once it has loaded. `decode` would wait for the compositor's next frame as well.
  const loading = drawings
    .map(imageOf)
    .filter((image) => !isDecoded(image))
    .map(
      (image) =>
        new Promise((resolve, reject) => {
          image.addEventListener('load', resolve, { once: true });
          image.addEventListener('error', reject, { once: true });
        }),
    );
  return loading.length > 0 ? Promise.all(loading) : null;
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

/** A browser puts off painting a canvas until it is first copied. This has it done now. */
export function finishPainting(canvas: HTMLCanvasElement): void {
  createCanvas(1).drawImage(canvas, 0, 0);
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
