import { computed, signal } from '@preact/signals';
import { keptInside, TILE, type Maze, type Point, type Size, type Tile } from '../maze/maze';
import { flippedPaint, flipsFor, likenessFor, painted, type Paint } from './edits';
import { resized, withOffcuts } from './resizing';
import { flipped, line, patch, rectangle, type Mirror } from './shapes';

export const TOOLS = ['pencil', 'line', 'frame', 'block', 'fill'] as const;
export type Tool = (typeof TOOLS)[number];

/** At the largest size this is some tens of megabytes. */
const UNDO_STEPS = 200;

/** The editor without its screen: a maze, its history, and the stroke being drawn. */
export class EditorModel {
  readonly paint = signal<Paint>(TILE.sweet);
  readonly tool = signal<Tool>('pencil');
  readonly mirror = signal<Mirror>('across');
  readonly cursor = signal<Point>({ x: 0, y: 0 });
  /** The cursor's path since the stroke began; `null` between strokes. */
  readonly stroke = signal<readonly Point[] | null>(null);
  private readonly history = signal({ mazes: [] as Maze[], at: 0 });
  /** For each maze in the history that has been resized: what it was cut from. */
  private readonly uncut = new WeakMap<Maze, Maze>();
  private isErasing = false;

  /** Without the stroke under way. */
  readonly maze = computed(() => this.history.value.mazes[this.history.value.at]!);
  /** With it. */
  readonly shown = computed(() => {
    const stroke = this.stroke.value;
    return stroke ? this.withStroke(stroke) : this.maze.value;
  });
  readonly canUndo = computed(() => this.history.value.at > 0);
  readonly canRedo = computed(() => this.history.value.at < this.history.value.mazes.length - 1);
  /** Whether growing would bring back something that shrinking has cut off. */
  readonly hasOffcuts = computed(() => {
    const maze = this.maze.value;
    const { width, height } = this.uncut.get(maze) ?? maze;
    return width > maze.width || height > maze.height;
  });
  /** The cursor's tile and its mirror images. */
  readonly aimedAt = computed(() => {
    const [maze, { x, y }] = [this.maze.value, this.cursor.value];
    const flips = flipsFor(this.paint.value, this.mirror.value);
    return flips.map((flip) => flipped(maze, y * maze.width + x, flip));
  });

  constructor(maze: Maze) {
    this.history.value = { mazes: [maze], at: 0 };
    this.moveTo({ x: maze.width >> 1, y: (maze.height >> 1) + 3 });
  }

  moveTo(point: Point): void {
    const to = keptInside(this.maze.value, point);
    if (to.x === this.cursor.value.x && to.y === this.cursor.value.y) return;
    this.cursor.value = to;
    if (this.stroke.value) this.stroke.value = [...this.stroke.value, to];
  }

  /** Erasing leaves bare floor or, if a height is being painted, the ground's. */
  beginStroke(isErasing = false): void {
    this.isErasing = isErasing;
    this.stroke.value = [this.cursor.value];
  }

  endStroke(): void {
    this.change(this.shown.value);
  }

  resize(size: Size): void {
    const now = this.maze.value;
    const uncut = this.uncut.get(now);
    const whole = uncut ? withOffcuts(now, uncut) : now;
    this.change(resized(whole, size), whole);
  }

  /** One step to undo. `uncut` is `null` for a maze that is no part of the one before. */
  change(maze: Maze, uncut = this.uncut.get(this.maze.value) ?? null): void {
    this.stroke.value = null;
    if (maze === this.maze.value) return;
    if (uncut) this.uncut.set(maze, uncut);
    const { mazes, at } = this.history.value;
    const kept = [...mazes.slice(0, at + 1), maze].slice(-UNDO_STEPS);
    this.history.value = { mazes: kept, at: kept.length - 1 };
    this.moveTo(this.cursor.value);
  }

  /** -1 to undo, 1 to redo. */
  travel(by: number): void {
    this.stroke.value = null;
    const { mazes, at } = this.history.value;
    if (mazes[at + by]) this.history.value = { mazes, at: at + by };
    this.moveTo(this.cursor.value);
  }

  private withStroke(stroke: readonly Point[]): Maze {
    const [maze, chosen] = [this.maze.value, this.paint.value];
    const blank = typeof chosen === 'number' ? 0 : TILE.floor;
    const paint = this.isErasing ? blank : chosen;
    const [from, to] = [stroke[0]!, stroke.at(-1)!];
    const shapes: Record<Tool, () => Tile[]> = {
      pencil: () => stroke.flatMap((point, i) => line(maze, stroke[i - 1] ?? point, point)),
      line: () => line(maze, from, to),
      frame: () => rectangle(maze, from, to, false),
      block: () => rectangle(maze, from, to, true),
      fill: () => patch(maze, from.y * maze.width + from.x, likenessFor(maze, paint)),
    };
    const tiles = shapes[this.tool.value]();
    // The stroke itself goes on last, so that it wins where it overlaps an image.
    const result = flipsFor(chosen, this.mirror.value).reduceRight(
      (under, flip) =>
        painted(
          under,
          tiles.map((tile) => flipped(maze, tile, flip)),
          flippedPaint(paint, flip),
        ),
      maze,
    );
    return result.tiles === maze.tiles && result.heights === maze.heights ? maze : result;
  }
}
