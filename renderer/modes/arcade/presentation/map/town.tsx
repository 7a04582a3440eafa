import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useApp } from '../../../../ui/app-context';
import { watchDeviceSize } from '../../../../ui/widgets/device-size';
import { paintRoadAlone, paintTown } from './paint-town';
import { CHART } from './road';

interface Props {
  /** The box that the stops are laid out in. The picture goes on beyond it, to the window's edges. */
  chart: RefObject<HTMLElement | null>;
  isLit: readonly boolean[];
}

export function Town({ chart, isLit }: Props): JSX.Element {
  const app = useApp();
  const { highContrast } = app.preferences.value;
  const element = useRef<HTMLCanvasElement>(null);
  // The chart is laid out after this, so its size is not known any sooner.
  useEffect(() => {
    const canvas = element.current!;
    return watchDeviceSize(app, canvas, (size) => {
      const density = size.width / canvas.clientWidth;
      const { x, y, width } = chart.current!.getBoundingClientRect();
      const scale = (density * width) / CHART.width;
      const brush = Object.assign(canvas, size).getContext('2d')!;
      brush.setTransform(scale, 0, 0, scale, x * density, y * density);
      (highContrast ? paintRoadAlone : paintTown)(brush, isLit);
    });
  }, [isLit.join(), highContrast]);
  return <canvas class="town" ref={element} />;
}
