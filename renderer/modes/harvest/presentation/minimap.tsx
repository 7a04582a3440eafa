import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LiveGame } from '../../../play/live-game';
import type { Harvest } from '../rules/state';
import { seconds } from '../../../rules/units';
import { createMapPainter } from './view/map';
import { useApp } from '../../../ui/app-context';
import { watchDeviceSize } from '../../../ui/widgets/device-size';

const REPAINT_TICKS = seconds(0.25);

export function Minimap({ live }: { live: LiveGame }): JSX.Element {
  const app = useApp();
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current!;
    const paintMap = createMapPainter();
    const paint = (): void => paintMap(canvas.getContext('2d')!, live.game as Harvest);
    const undo = [
      watchDeviceSize(app, canvas, (size) => {
        Object.assign(canvas, size);
        paint();
      }),
      live.observe(({ tick }) => (tick % REPAINT_TICKS === 0 || !live.isRunning) && paint()),
    ];
    return () => undo.forEach((step) => step());
  }, [live]);
  return <canvas ref={element} class="minimap" role="img" aria-label={app.t('harvest.map')} />;
}
