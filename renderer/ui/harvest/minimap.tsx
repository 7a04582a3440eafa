import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Show } from '../../app/show';
import type { Harvest } from '../../rules/harvest/state';
import { seconds } from '../../rules/units';
import { createMapPainter } from '../../view/harvest/map';
import { useApp } from '../app-context';
import { watchDeviceSize } from '../widgets/device-size';

const REPAINT_TICKS = seconds(0.25);

export function Minimap({ show }: { show: Show }): JSX.Element {
  const app = useApp();
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current!;
    const paintMap = createMapPainter();
    const paint = (): void => paintMap(canvas.getContext('2d')!, show.game as Harvest);
    const undo = [
      watchDeviceSize(app, canvas, (size) => {
        Object.assign(canvas, size);
        paint();
      }),
      show.observe(({ tick }) => (tick % REPAINT_TICKS === 0 || !show.isRunning) && paint()),
    ];
    return () => undo.forEach((step) => step());
  }, [show]);
  return <canvas ref={element} class="minimap" role="img" aria-label={app.t('harvest.map')} />;
}
