/** The few strokes that materials are drawn with. Shapes are SVG paths, in tiles. */
import type { Size } from '../../../maze/maze';
import { createRandom, randomBelow, type Random } from '../../../maze/random';
import { FLAME, type Light } from './light';

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}

/** That many shapes as one. */
export function times(count: number, shape: (nth: number) => string): string {
  return Array.from({ length: count }, (_, nth) => shape(nth)).join('');
}

export class Sketch {
  private readonly brush: CanvasRenderingContext2D;
  private readonly light: Light;
  private readonly size: Size;
  private readonly random: Random;

  /** The same seed draws the same, so that a wall keeps its stones when it is lit. */
  constructor(brush: CanvasRenderingContext2D, light: Light, size: Size, seed = 0) {
    this.brush = Object.assign(brush, { lineCap: 'round', lineJoin: 'round' });
    this.light = light;
    this.size = size;
    this.random = createRandom(seed);
  }

  chance(least = 0, most = 1): number {
    return least + ((most - least) * randomBelow(this.random, 1001)) / 1000;
  }

  /** A shape at each of so many places, anywhere in the drawing. */
  strewn(count: number, shape: (x: number, y: number) => string): string {
    const { width, height } = this.size;
    return times(count, () => shape(this.chance(0, width), this.chance(0, height)));
  }

  /** A shape in each cell of a grid, by its corner. Every other row is `shift` of a cell along. */
  laid(across: number, down: number, shape: (x: number, y: number) => string, shift = 0): string {
    const { width, height } = this.size;
    return times(Math.round(height / down), (row) =>
      times(Math.round(width / across), (column) =>
        shape((column + (row % 2) * shift) * across, row * down),
      ),
    );
  }

  fill(colour: string, shape: string): void {
    Object.assign(this.brush, { fillStyle: this.light(colour) }).fill(new Path2D(shape));
  }

  line(colour: string, lineWidth: number, shape: string): void {
    Object.assign(this.brush, { strokeStyle: this.light(colour), lineWidth }).stroke(
      new Path2D(shape),
    );
  }

  /** With a dark line round it, as the props have. */
  solid(colour: string, shape: string): void {
    this.line('#181020', 0.06, shape);
    this.fill(colour, shape);
  }

  /** It gives light, and takes none. */
  shine(shape: string, colour: string = FLAME.body, halo: string = FLAME.halo): void {
    const [{ brush }, path] = [this, new Path2D(shape)];
    for (const lineWidth of [0.3, 0.18, 0.08])
      Object.assign(brush, { strokeStyle: `${halo}38`, lineWidth }).stroke(path);
    Object.assign(brush, { fillStyle: colour }).fill(path);
  }
}
