import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { canvasWipes } from '../../../../art/raster';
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
  useEffect(() => {
    const [canvas, box] = [element.current!, chart.current!];
    let painted = '';
    function paint(): void {
      const { x, y, width } = box.getBoundingClientRect();
      const lengths = [canvas.clientWidth, canvas.clientHeight, x, y, width].map(
        (length) => length * devicePixelRatio,
      );
      const wanted = [...lengths, canvasWipes.peek()].join();
      if (wanted === painted) return;
      painted = wanted;
      [canvas.width, canvas.height] = lengths.map(Math.round) as [number, number];
      const brush = canvas.getContext('2d')!;
      brush.scale(devicePixelRatio, devicePixelRatio);
      brush.transform(width / CHART.width, 0, 0, width / CHART.width, x, y);
      (highContrast ? paintRoadAlone : paintTown)(brush, isLit);
    }
    // The chart also moves when the buttons under it take more room, or less.
    const stops = [canvas, box.parentElement!].map((it) => watchDeviceSize(app, it, paint));
    return () => stops.forEach((stop) => stop());
  }, [isLit.join(), highContrast]);
  return <canvas class="town" ref={element} />;
}
