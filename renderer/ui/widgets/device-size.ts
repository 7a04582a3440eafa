import type { App } from '../../app/app';
import { canvasWipes, noteCanvasWipe } from '../../art/raster';
import type { Size } from '../../maze/maze';

/**
 * Reports an element's size in device pixels whenever a canvas there needs painting: now, when the
 * size or the screen's density changes, and after a reset of the GPU. Returns a function that stops it.
 */
export function watchDeviceSize(
  app: App,
  element: HTMLElement,
  listener: (size: Size) => void,
): () => void {
  let [density, wipes] = [0, 0];

  function report(): void {
    [density, wipes] = [devicePixelRatio, canvasWipes.peek()];
    const [width, height] = [element.clientWidth, element.clientHeight].map((n) =>
      Math.round(n * density),
    );
    if (width && height) listener({ width, height });
  }

  report();
  const observer = new ResizeObserver(report);
  observer.observe(element);
  element.addEventListener('contextrestored', noteCanvasWipe);
  const stopPolling = app.onFrame(() => {
    if (devicePixelRatio !== density || canvasWipes.peek() !== wipes) report();
    return false;
  });
  return () => {
    observer.disconnect();
    element.removeEventListener('contextrestored', noteCanvasWipe);
    stopPolling();
  };
}
