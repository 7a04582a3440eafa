import { createCanvas } from '../art/raster';
import { placeOf, type Tile } from '../maze/maze';
import type { Area } from '../maze/wall-outline';
import { FOOD, type World } from '../rules/world';
import { progress, type Frame } from './frame';
import { aim, paintGround } from './paint/ground';
import type { Brush, Scenery } from './paint/scenery';
import { paintSweets } from './paint/sweets';
import { paintShimmer } from './paint/walls';
import type { Texture } from './textures';

/** In device pixels. Small enough to paint within a frame, and to upload again for each sweet. */
export const CHUNK = 256;
/** Walls may be drawn this many tiles outside the maze. */
const OVERHANG = 1.2;

interface Chunk {
  column: number;
  row: number;
  /** The ground alone, from which an eaten sweet is patched. */
  bare: Brush;
  /** The ground with its sweets. Baking them in saves hundreds of sprites a frame. */
  shown: Brush;
  texture: Texture;
  shimmer?: Texture;
}

/** The maze as square textures, painted as the view comes near them and dropped as it leaves. */
export class GroundChunks {
  private readonly chunks = new Map<string, Chunk>();
  private readonly scenery: Scenery;

  /** As last painted. */
  private readonly food: number[];

  constructor(scenery: Scenery, game: World) {
    this.food = [...game.food];
    this.scenery = scenery;
  }

  draw(frame: Frame): void {
    const seen = this.chunksCovering(frame.view, 0);
    for (const [column, row] of seen) {
      const chunk = this.chunks.get(`${column},${row}`) ?? this.bake(frame, column, row);
      frame.pen.draw(chunk.texture, this.centreOf(chunk));
    }
    // One a frame from the ring around the view, so that scrolling never has to wait for a row.
    const coming = this.chunksCovering(frame.view, 1).find((at) => !this.chunks.has(at.join()));
    if (coming) {
      this.bake(frame, ...coming);
      this.keepOnly(new Set(this.chunksCovering(frame.view, 2).map((at) => at.join())));
    }
  }

  /** Lights the walls from left to right as far as `frontX`, in tiles, and then lets them fade. */
  drawShimmer(frame: Frame, frontX: number): void {
    const alpha = 1 - progress(frame.phaseTime, 1.3, 2.2);
    for (const [column, row] of this.chunksCovering(frame.view, 0)) {
      const chunk = this.chunks.get(`${column},${row}`)!;
      const lit = Math.min(CHUNK, Math.round(frontX * this.scenery.tileSize - column * CHUNK));
      if (lit <= 0) continue;
      if (!chunk.shimmer) {
        const brush = createCanvas(CHUNK);
        paintShimmer(brush, this.scenery, aim(brush, this.scenery, column * CHUNK, row * CHUNK));
        chunk.shimmer = frame.textures.adopt(brush.canvas);
      }
      frame.pen.draw(chunk.shimmer, { ...this.centreOf(chunk), alpha }).setCrop(0, 0, lit, CHUNK);
    }
  }

  /** Rubs out or puts back the sweet on a tile, whichever the game calls for. */
  refresh(game: World, tile: Tile): void {
    const { scenery } = this;
    const { maze, tileSize } = scenery;
    const area = { ...placeOf(maze, tile), width: 1, height: 1 };
    this.food[tile] = game.food[tile]!;
    for (const [column, row] of this.chunksCovering(area, 0)) {
      const chunk = this.chunks.get(`${column},${row}`);
      if (!chunk) continue;
      const [x, y] = [area.x * tileSize - column * CHUNK, area.y * tileSize - row * CHUNK];
      chunk.shown.resetTransform();
      chunk.shown.clearRect(x, y, tileSize, tileSize);
      chunk.shown.drawImage(chunk.bare.canvas, x, y, tileSize, tileSize, x, y, tileSize, tileSize);
      aim(chunk.shown, scenery, column * CHUNK, row * CHUNK);
      paintSweets(chunk.shown, scenery, area, () => game.food[tile] === FOOD.sweet);
      chunk.texture.source[0]!.update();
    }
  }

  /** After a jump in time. */
  refreshAll(game: World): void {
    game.food.forEach((food, tile) => food !== this.food[tile] && this.refresh(game, tile));
  }

  destroy(): void {
    this.keepOnly(new Set());
  }

  private bake({ game, textures }: Frame, column: number, row: number): Chunk {
    const { scenery } = this;
    const [bare, shown] = [createCanvas(CHUNK), createCanvas(CHUNK)];
    paintGround(bare, scenery, aim(bare, scenery, column * CHUNK, row * CHUNK));
    shown.drawImage(bare.canvas, 0, 0);
    const area = aim(shown, scenery, column * CHUNK, row * CHUNK);
    paintSweets(shown, scenery, area, (tile) => game.food[tile] === FOOD.sweet);
    const chunk = { column, row, bare, shown, texture: textures.adopt(shown.canvas) };
    this.chunks.set(`${column},${row}`, chunk);
    return chunk;
  }

  private keepOnly(keys: Set<string>): void {
    for (const [key, { texture, shimmer }] of this.chunks) {
      if (keys.has(key)) continue;
      texture.manager.remove(texture);
      shimmer?.manager.remove(shimmer);
      this.chunks.delete(key);
    }
  }

  private centreOf({ column, row }: Chunk): { x: number; y: number } {
    const tiles = CHUNK / this.scenery.tileSize;
    return { x: (column + 0.5) * tiles, y: (row + 0.5) * tiles };
  }

  /** The column and row of each chunk of the maze under the area, or within `rings` of it. */
  private chunksCovering(area: Area, rings: number): [number, number][] {
    const { maze, tileSize, overhangs } = this.scenery;
    const overhang = overhangs ? OVERHANG : 0;
    const range = (from: number, length: number, span: number): number[] => {
      const index = (tiles: number): number => (tiles * tileSize) / CHUNK;
      const first = Math.floor(Math.max(index(from) - rings, index(-overhang)));
      const last = Math.ceil(Math.min(index(from + length) + rings, index(span + overhang)));
      return Array.from({ length: Math.max(0, last - first) }, (_, i) => first + i);
    };
    const columns = range(area.x, area.width, maze.width);
    return range(area.y, area.height, maze.height).flatMap((row) =>
      columns.map((column): [number, number] => [column, row]),
    );
  }
}
