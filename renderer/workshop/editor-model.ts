import { computed, signal } from '@preact/signals';
import { keptInside, TILE, type Maze, type Point, type Tile } from '../maze/maze';
import { flippedPaint, likenessFor, painted, type Paint } from './edits';
import { flipped, FLIPS, line, patch, rectangle, type Mirror } from './shapes';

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

  /** Without the stroke under way. */
  readonly maze = computed(() => this.history.value.mazes[this.history.value.at]!);
  /** With it. */
  readonly shown = computed(() => {
    const stroke = this.stroke.value;
    return stroke ? this.withStroke(stroke) : this.maze.value;
  });
  readonly canUndo = computed(() => this.history.value.at > 0);
  readonly canRedo = computed(() => this.history.value.at < this.history.value.mazes.length - 1);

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

  beginStroke(): void {
    this.stroke.value = [this.cursor.value];
  }

  endStroke(): void {
    this.change(this.shown.value);
  }

  /** One step to undo. */
  change(maze: Maze): void {
    this.stroke.value = null;
    if (maze === this.maze.value) return;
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
    const [maze, paint] = [this.maze.value, this.paint.value];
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
    const result = FLIPS[this.mirror.value].reduceRight(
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
