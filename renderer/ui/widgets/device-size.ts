import type { App } from '../../app/app';
import type { Size } from '../../maze/maze';

/**
 * Reports an element's size in device pixels: now, when it changes, and when the window moves to a
 * screen of another density. Returns a function that stops it.
 */
export function watchDeviceSize(
  app: App,
  element: HTMLElement,
  listener: (size: Size) => void,
): () => void {
  let density = 0;

  function report(): void {
    density = devicePixelRatio;
    const [width, height] = [element.clientWidth, element.clientHeight].map((n) =>
      Math.round(n * density),
    );
    if (width && height) listener({ width, height });
  }

  report();
  const observer = new ResizeObserver(report);
  observer.observe(element);
  const stopPolling = app.onFrame(() => {
    if (devicePixelRatio !== density) report();
    return false;
  });
  return () => {
    observer.disconnect();
    stopPolling();
  };
}
