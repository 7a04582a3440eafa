/**
 * With no GPU every pixel is the main thread's work. So while the camera is still, the canvas keeps its
 * picture, and only where the ground or a figure has changed is the ground put back and drawn over.
 */
import type { Point, Size } from '../maze/maze';
import type { Area } from '../maze/wall-outline';

/** In device pixels. A chunk is a whole number of cells. */
const CELL = 16;

/** Which cells of the view have to be drawn again. It measures in pixels from the maze's corner. */
export class Smudges {
  private readonly cells: Uint8Array;
  private readonly first: Point;
  private readonly size: Size;

  constructor({ x, y, width, height }: Area) {
    this.first = { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
    this.size = { width: Math.ceil(width / CELL) + 1, height: Math.ceil(height / CELL) + 1 };
    this.cells = new Uint8Array(this.size.width * this.size.height);
  }

  add(x: number, y: number, width: number, height: number): void {
    const { cells, first, size } = this;
    const left = Math.max(0, Math.floor(x / CELL) - first.x);
    const right = Math.min(size.width, Math.ceil((x + width) / CELL) - first.x);
    const bottom = Math.min(size.height, Math.ceil((y + height) / CELL) - first.y);
    if (left >= right) return;
    for (let row = Math.max(0, Math.floor(y / CELL) - first.y); row < bottom; row++)
      cells.fill(1, row * size.width + left, row * size.width + right);
  }

  /** Forgets them, and returns them as few rectangles, of which none overlap or cross a `seam`. */
  take(seam: number): Area[] {
    const { cells, first, size } = this;
    const perSeam = seam / CELL;
    const areas: Area[] = [];
    for (let at = cells.indexOf(1); at >= 0; at = cells.indexOf(1, at)) {
      const [column, row] = [at % size.width, Math.floor(at / size.width)];
      const [x, y] = [first.x + column, first.y + row];
      let [width, height] = [1, 0];
      while (column + width < size.width && cells[at + width] && (x + width) % perSeam !== 0)
        width++;
      do {
        cells.fill(0, at + height * size.width, at + height * size.width + width);
        height++;
      } while ((y + height) % perSeam !== 0 && this.isFull(at + height * size.width, width));
      areas.push({ x: x * CELL, y: y * CELL, width: width * CELL, height: height * CELL });
    }
    return areas;
  }

  private isFull(from: number, count: number): boolean {
    for (let at = from; at < from + count; at++) if (!this.cells[at]) return false;
    return true;
  }
}
