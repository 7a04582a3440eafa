import { createCanvas } from '../art/raster';
import { gridDistance, scrolls, type Maze, type Point, type Tile } from '../maze/maze';
import type { Area } from '../maze/wall-outline';
import type { Wave } from './effects';
import { inTiles, progress, type Frame } from './frame';
import type { Landscape } from './landscape';
import { areasToRepaint, overlap, withPropsKept } from './paint/changes';
import { aim, paintGround, paintShimmer } from './paint/ground';
import type { Brush, Easel } from './paint/easel';
import { PICKUP_LOOKS } from './pickups';
import type { Smudges } from './smudges';
import type { Ground } from './surface';
import { noteRepainted, textureOf, type Texture } from './textures';

/** In device pixels. Small enough to paint within a frame, and to upload again for each sweet. */
export const CHUNK = 256;
/** Walls may be drawn this many tiles outside the maze. */
const OVERHANG = 1.2;

/** In tiles from the maze's edge: clear of the floor's round corners. */
const OPAQUE_INSET = 0.6;

/** A frame that bakes may run a little over; the next ones have to be left free to catch up. */
const FRAMES_PER_BAKE = 3;

/** A change of many tiles is too much to paint in one frame, so it spreads over up to this many. */
const FRAMES_PER_CHANGE = 12;

/** Faint rings, one inside another, soften its edges. Widths are in tiles, and a strip in device pixels. */
const WAVE = { widths: [6.5, 3], alpha: 0.55, strip: 32 };
const ECHO = { widths: [2.5], alpha: 0.65 };

/** In chunks, from first up to but not including last. */
interface Span {
  first: Point;
  last: Point;
}

interface Chunk extends Point {
  /** The ground alone, from which a tile is patched. */
  bare: Brush;
  /** The ground with what lies on it. Baking that in saves hundreds of sprites a frame. */
  shown: Brush;
  /** The tiles that have a say in what it shows. */
  area: Area;
  tiles: Tile[];
  /** For each of those, what `shown` has on it: a baked pickup's letter, and the landscape's mark. */
  contents: Int32Array;
  texture: Texture;
  shimmer?: Texture;
}

const keyOf = (x: number, y: number): number => y * 4096 + x;

/** The maze as square textures, painted as the view comes near them and dropped as it leaves. */
export class GroundChunks implements Ground {
  readonly seam = CHUNK;
  private readonly chunks = new Map<number, Chunk>();
  private readonly landscape: Landscape;
  private readonly easelOf: (maze: Maze) => Easel;
  easel: Easel;
  private framesDrawn = 0;
  /** Those that show tiles which have since changed. */
  private readonly stale = new Set<Chunk>();
  private repaintsAFrame = 0;

  constructor(maze: Maze, landscape: Landscape, easelOf: (maze: Maze) => Easel) {
    this.landscape = landscape;
    this.easelOf = easelOf;
    this.easel = easelOf(maze);
  }

  /** Whether it needs more frames to catch up with the maze. */
  get isBehind(): boolean {
    return this.stale.size > 0;
  }

  under(area: Area): ReturnType<Ground['under']> {
    const [x, y] = [Math.floor(area.x / CHUNK), Math.floor(area.y / CHUNK)];
    const canvas = this.chunks.get(keyOf(x, y))?.shown.canvas;
    return canvas && { canvas, x: x * CHUNK, y: y * CHUNK };
  }

  /** A material's floor runs under everything, as far as the outer walls. */
  isOpaque({ x, y, width, height }: Area): boolean {
    const { maze, tileSize, lighting, paintTerrain } = this.easel;
    if (!lighting || paintTerrain) return false;
    const inset = OPAQUE_INSET * tileSize;
    return (
      Math.min(x, y) >= inset &&
      x + width <= maze.width * tileSize - inset &&
      y + height <= maze.height * tileSize - inset
    );
  }

  /** Where the last frame is `kept`, it only notes what has changed. */
  draw(frame: Frame, kept?: Smudges | null): void {
    // The frame in which many tiles change has the new board to work out, and paints none.
    const isBusy = this.follow(frame.game.board.maze) && this.stale.size > 1;
    if (this.isBehind && !isBusy) this.repaintSome(frame, kept);
    const count = this.chunks.size;
    forEachIn(this.spanOf(frame.view, 0), (x, y) => {
      const chunk = this.chunks.get(keyOf(x, y)) ?? this.bake(x, y);
      if (!this.stale.has(chunk)) this.patch(frame, chunk, kept);
      if (!kept) frame.pen.draw(chunk.texture, this.centreOf(chunk));
    });
    // One at a time from the ring around the view, so that scrolling never has to wait for a row.
    if (this.framesDrawn++ % FRAMES_PER_BAKE === 0)
      forEachIn(this.spanOf(frame.view, 1), (x, y) => {
        if (this.chunks.size === count && !this.chunks.has(keyOf(x, y)))
          this.patch(frame, this.bake(x, y));
      });
    if (this.chunks.size > count) this.keepOnly(this.spanOf(frame.view, 2));
  }

  /** Lights the walls from left to right as far as `frontX`, in tiles, and then lets them fade. */
  drawShimmer(frame: Frame, frontX: number): void {
    const alpha = 1 - progress(frame.phaseTime, 1.3, 2.2);
    forEachIn(this.spanOf(frame.view, 0), (x, y) => {
      const chunk = this.chunks.get(keyOf(x, y))!;
      const lit = Math.min(CHUNK, Math.round(frontX * this.easel.tileSize - x * CHUNK));
      if (lit <= 0) return;
      frame.pen.draw(
        this.shimmerOf(chunk),
        { ...this.centreOf(chunk), alpha },
        { x: 0, y: 0, width: lit, height: CHUNK },
      );
    });
  }

  /** Now and then, for one chunk: a wave crosses them all at once. A scrolling maze has too many. */
  prepareShimmer(): void {
    if (this.isBehind || this.framesDrawn % FRAMES_PER_BAKE !== 0 || scrolls(this.easel.maze))
      return;
    const unlit = [...this.chunks.values()].find(({ shimmer }) => !shimmer);
    if (unlit) this.shimmerOf(unlit);
  }

  drawWave(frame: Frame, wave: Wave): void {
    const { widths, alpha } = wave.isEcho ? ECHO : WAVE;
    for (const width of widths)
      this.lightRing(frame, { ...wave, alpha: alpha * wave.alpha }, width);
  }

  /** A crop is a rectangle, so the ring is made of strips. */
  private lightRing(
    frame: Frame,
    { x: centreX, y: centreY, radius, alpha }: Wave,
    width: number,
  ): void {
    const { tileSize } = this.easel;
    forEachIn(this.spanOf(frame.view, 0), (x, y) => {
      const chunk = this.chunks.get(keyOf(x, y))!;
      for (let top = 0; top < CHUNK; top += WAVE.strip) {
        const down = (y * CHUNK + top + WAVE.strip / 2) / tileSize - centreY;
        const reach = (ring: number): number =>
          ring > Math.abs(down) ? Math.sqrt(ring ** 2 - down ** 2) : 0;
        const [inner, outer] = [reach(radius - width / 2), reach(radius + width / 2)];
        for (const ends of [
          [-outer, -inner],
          [inner, outer],
        ]) {
          const [left, right] = ends.map((across) =>
            Math.max(0, Math.min(CHUNK, Math.round((centreX + across) * tileSize - x * CHUNK))),
          ) as [number, number];
          if (right > left)
            frame.pen.draw(
              this.shimmerOf(chunk),
              { ...this.centreOf(chunk), alpha },
              { x: left, y: top, width: right - left, height: WAVE.strip },
            );
        }
      }
    });
  }

  private shimmerOf(chunk: Chunk): Texture {
    if (!chunk.shimmer) {
      const brush = createCanvas(CHUNK);
      paintShimmer(brush, this.easel, aim(brush, this.easel, chunk.x * CHUNK, chunk.y * CHUNK));
      chunk.shimmer = textureOf(brush.canvas);
    }
    return chunk.shimmer;
  }

  /** Notes the chunks that a change of tiles shows in, and returns whether there was one. */
  private follow(maze: Maze): boolean {
    if (maze.tiles === this.easel.maze.tiles) return false;
    const before = this.easel;
    this.easel = { ...withPropsKept(before, this.easelOf(maze)), stamp: before.stamp };
    const changed = areasToRepaint(before, this.easel);
    for (const chunk of this.chunks.values())
      if (changed.some((area) => overlap(area, chunk.area))) this.stale.add(chunk);
    this.repaintsAFrame = Math.ceil(this.stale.size / FRAMES_PER_CHANGE);
    return true;
  }

  /** In their own textures. Those under a hero come first. */
  private repaintSome({ game }: Frame, smudges?: Smudges | null): void {
    const distanceTo = (chunk: Chunk): number =>
      Math.min(...game.heroes.map((hero) => gridDistance(inTiles(hero), this.centreOf(chunk))));
    const nearest = [...this.stale].sort((a, b) => distanceTo(a) - distanceTo(b));
    for (const chunk of nearest.slice(0, this.repaintsAFrame)) {
      this.stale.delete(chunk);
      this.paint(chunk);
      smudges?.add(chunk.x * CHUNK, chunk.y * CHUNK, CHUNK, CHUNK);
      chunk.contents.fill(0);
      noteRepainted(chunk.texture);
      chunk.shimmer = undefined;
    }
  }

  private paint({ x, y, bare, shown }: Pick<Chunk, 'x' | 'y' | 'bare' | 'shown'>): Area {
    for (const brush of [bare, shown]) {
      brush.reset();
      // Stamps and patterns are pixel for pixel, but measured in tiles they would be smoothed, which is slow.
      brush.imageSmoothingEnabled = false;
    }
    const area = aim(bare, this.easel, x * CHUNK, y * CHUNK);
    paintGround(bare, this.easel, area);
    shown.drawImage(bare.canvas, 0, 0);
    aim(shown, this.easel, x * CHUNK, y * CHUNK);
    return area;
  }

  private bake(x: number, y: number): Chunk {
    const { maze, tileSize } = this.easel;
    const [bare, shown] = [createCanvas(CHUNK), createCanvas(CHUNK)];
    const area = this.paint({ x, y, bare, shown });

    const tiles: Tile[] = [];
    const edge = (chunks: number, round: typeof Math.floor, span: number): number =>
      Math.max(0, Math.min(span, round((chunks * CHUNK) / tileSize)));
    const first = { x: edge(x, Math.floor, maze.width), y: edge(y, Math.floor, maze.height) };
    const last = { x: edge(x + 1, Math.ceil, maze.width), y: edge(y + 1, Math.ceil, maze.height) };
    forEachIn({ first, last }, (column, row) => tiles.push(row * maze.width + column));

    const contents = new Int32Array(tiles.length);
    const chunk = {
      x,
      y,
      bare,
      shown,
      area,
      tiles,
      contents,
      texture: textureOf(shown.canvas),
    };
    this.chunks.set(keyOf(x, y), chunk);
    return chunk;
  }

  /** Comparing with the game, and not listening to it, makes a jump in time no special case. */
  private patch({ game, dressing }: Frame, chunk: Chunk, smudges?: Smudges | null): void {
    const { easel, landscape } = this;
    const { maze, tileSize } = easel;
    const { bare, shown, tiles, contents } = chunk;
    let hasChanged = false;
    for (let i = 0; i < tiles.length; i++) {
      const tile = tiles[i]!;
      const food = game.food[tile]!;
      const bakePickup = PICKUP_LOOKS[food]?.bake;
      const mark = landscape.markOf?.(game, tile, dressing) ?? 0;
      const content = (bakePickup ? food.charCodeAt(0) : 0) + (mark << 8);
      if (content === contents[i]) continue;

      const [x, y] = [tile % maze.width, Math.floor(tile / maze.width)];
      if (contents[i] !== 0) {
        shown.clearRect(x, y, 1, 1);
        shown.drawImage(
          bare.canvas,
          x * tileSize - chunk.x * CHUNK,
          y * tileSize - chunk.y * CHUNK,
          tileSize,
          tileSize,
          x,
          y,
          1,
          1,
        );
      }
      if (mark) landscape.paintMark!(shown, easel, { x, y }, mark, game);
      bakePickup?.(shown, easel, tile);
      contents[i] = content;
      smudges?.add(x * tileSize, y * tileSize, tileSize, tileSize);
      hasChanged = true;
    }
    if (hasChanged) noteRepainted(chunk.texture);
  }

  private keepOnly({ first, last }: Span): void {
    for (const [key, chunk] of this.chunks) {
      const { x, y } = chunk;
      if (x >= first.x && y >= first.y && x < last.x && y < last.y) continue;
      this.chunks.delete(key);
      this.stale.delete(chunk);
    }
  }

  private centreOf({ x, y }: Chunk): Point {
    const tiles = CHUNK / this.easel.tileSize;
    return { x: (x + 0.5) * tiles, y: (y + 0.5) * tiles };
  }

  /** The chunks of the maze that are under the area, or within `rings` of it. */
  private spanOf({ x, y, width, height }: Area, rings: number): Span {
    const { maze, tileSize, overhangs } = this.easel;
    const [overhang, perTile] = [overhangs ? OVERHANG : 0, tileSize / CHUNK];
    const first = (from: number): number =>
      Math.floor(Math.max(from * perTile - rings, -overhang * perTile));
    const last = (to: number, span: number): number =>
      Math.ceil(Math.min(to * perTile + rings, (span + overhang) * perTile));
    return {
      first: { x: first(x), y: first(y) },
      last: { x: last(x + width, maze.width), y: last(y + height, maze.height) },
    };
  }
}

function forEachIn({ first, last }: Span, visit: (x: number, y: number) => void): void {
  for (let y = first.y; y < last.y; y++) for (let x = first.x; x < last.x; x++) visit(x, y);
}
