/** A material in one light, drawn once at the size that it is shown. Walls and floors are then only filled. */
import { canvasWipes, createCanvas } from '../../../art/raster';
import type { Point } from '../../../maze/maze';
import type { Light } from './light';
import { TRIM_REACH, type Material, type Weave } from './material';
import { Sketch } from './sketch';

/** In tiles: how far a weave's shapes may run over its edge. */
const OVERRUN = 1;

export class Swatches {
  readonly material: Material;
  readonly light: Light;
  private readonly tileSize: number;
  private readonly patterns = new Map<Weave, CanvasPattern>();
  private readonly stamps = new Map<object, HTMLCanvasElement[]>();

  constructor(material: Material, light: Light, tileSize: number) {
    this.material = material;
    this.light = light;
    this.tileSize = tileSize;
  }

  /** For a brush that measures in tiles. */
  patternOf(weave: Weave): CanvasPattern {
    let pattern = this.patterns.get(weave);
    if (!pattern) this.patterns.set(weave, (pattern = this.woven(weave)));
    return pattern;
  }

  /** One of the versions of a small drawing, on whole pixels so that it is neither blurred nor slow. */
  stamp(
    brush: CanvasRenderingContext2D,
    draw: (sketch: Sketch) => void,
    { x, y }: Point,
    version = 0,
  ): void {
    const { tileSize } = this;
    const reach = Math.ceil(TRIM_REACH * tileSize);
    const versions = this.stamps.get(draw) ?? [];
    this.stamps.set(draw, versions);
    if (!versions[version]) {
      const own = createCanvas(2 * reach);
      own.setTransform(tileSize, 0, 0, tileSize, reach, reach);
      draw(new Sketch(own, this.light, { width: 1, height: 1 }, version));
      versions[version] = own.canvas;
    }
    const corner = (at: number): number => (Math.round(at * tileSize) - reach) / tileSize;
    const side = (2 * reach) / tileSize;
    brush.drawImage(versions[version], corner(x), corner(y), side, side);
  }

  private woven(weave: Weave): CanvasPattern {
    const { tileSize, light } = this;
    const [width, height, overrun] = [weave.width, weave.height, OVERRUN].map(
      (it) => it * tileSize,
    ) as [number, number, number];
    const loose = createCanvas(width + 2 * overrun, height + 2 * overrun);
    loose.setTransform(tileSize, 0, 0, tileSize, overrun, overrun);
    weave.draw(new Sketch(loose, light, weave));

    const brush = createCanvas(width, height);
    Object.assign(brush, { fillStyle: light(weave.colour) }).fillRect(0, 0, width, height);
    for (const y of [-height, 0, height])
      for (const x of [-width, 0, width]) brush.drawImage(loose.canvas, x - overrun, y - overrun);
    const pattern = brush.createPattern(brush.canvas, 'repeat')!;
    pattern.setTransform({ a: 1 / tileSize, d: 1 / tileSize });
    return pattern;
  }
}

/** The same maze in the dark and in the light. */
export interface Lighting {
  cold: Swatches;
  warm: Swatches;
}

let last: { key: string; lighting: Lighting } | undefined;

/** The editor asks at every stroke, and a night at every change of its tiles. */
export function lightingFor(key: string, make: () => Lighting): Lighting {
  const now = `${key} ${canvasWipes.peek()}`;
  if (last?.key !== now) last = { key: now, lighting: make() };
  return last.lighting;
}
