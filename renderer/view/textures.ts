import { keyOf, type Drawing } from '../art/library';
import { createCanvas, imageOf, isDecoded } from '../art/raster';
import type { Size } from '../maze/maze';

/** A canvas that sprites show. Its size is noted here, since a canvas is slow to ask. */
export interface Texture extends Size {
  canvas: HTMLCanvasElement;
  /** A number that no other texture has, and that changes whenever this one is painted again. */
  edition: number;
}

type Painter = (brush: CanvasRenderingContext2D) => void;

/** Drawings that are shown as one. Lengths are in tiles. */
export interface Assembly {
  /** From back to front, each that far off the centre. */
  layers: readonly (Drawing & { dx?: number; dy?: number })[];
  size: number;
  isMirrored?: boolean;
  /** Radians. One that is painted leaning costs less to draw than one that is turned. */
  tilt?: number;
  /** Lines round it all, from the inside out. A dark one goes round them, to set it off from any background. */
  rim?: readonly string[];
  glow?: { colour: string; size: number; alpha: number };
  /** Goes behind it all, and sets its size: for a part that is slow to paint, and that many share. */
  back?: Texture;
}

export const INK = '#1a0f2e';
const ARC_STEPS = 32;
/** In tiles: room round an assembly for its layers to slide in. */
const SLACK = 0.3;
/** In tiles: how wide a rim's bright lines are together, and its dark one. */
const RIM = { bright: 0.11, dark: 0.09 };
const RIM_STAMPS = 12;

let editionsMade = 0;

export function textureOf(canvas: HTMLCanvasElement): Texture {
  return { canvas, width: canvas.width, height: canvas.height, edition: editionsMade++ };
}

export function editionOf({ edition }: Texture): number {
  return edition;
}

export function canvasOf({ canvas }: Texture): HTMLCanvasElement {
  return canvas;
}

/** For whoever has painted on a texture's canvas since it was made. */
export function noteRepainted(texture: Texture): void {
  texture.edition = editionsMade++;
}

function paintGlow(brush: CanvasRenderingContext2D, colour: string): void {
  const radius = brush.canvas.width / 2;
  const gradient = brush.createRadialGradient(radius, radius, 0, radius, radius, radius);
  gradient.addColorStop(0, `${colour}ff`);
  gradient.addColorStop(0.45, `${colour}66`);
  gradient.addColorStop(1, `${colour}00`);
  brush.fillStyle = gradient;
  brush.fillRect(0, 0, 2 * radius, 2 * radius);
}

/** Spreads what is on the canvas by so many pixels, in one colour, behind it. */
function paintRim(brush: CanvasRenderingContext2D, colour: string, width: number): void {
  const shape = createCanvas(brush.canvas.width);
  shape.drawImage(brush.canvas, 0, 0);
  Object.assign(shape, { globalCompositeOperation: 'source-in', fillStyle: colour });
  shape.fillRect(0, 0, shape.canvas.width, shape.canvas.height);
  for (let stamp = 0; stamp < RIM_STAMPS; stamp++) {
    const turn = (2 * Math.PI * stamp) / RIM_STAMPS;
    brush.drawImage(
      shape.canvas,
      Math.round(Math.cos(turn) * width),
      Math.round(Math.sin(turn) * width),
    );
  }
}

/**
 * The textures of one picture, made on first use at the size they are shown. All are backed by
 * canvases: both renderers draw those alike.
 */
export class Textures {
  private readonly made = new Map<string, Texture>();
  /** Those of drawings that have still to be decoded. */
  private readonly blank = new Set<string>();
  private readonly tileSize: number;
  private readonly onLateArt: () => void;

  constructor(tileSize: number, onLateArt: () => void) {
    this.tileSize = tileSize;
    this.onLateArt = onLateArt;
  }

  /** Sizes are in tiles. Blank until its SVG has been decoded, which takes a frame or two. */
  drawing(drawing: Drawing, size: number): Texture {
    const key = `${keyOf(drawing)}@${size}`;
    return this.painted(key, size, size, (brush) => {
      const image = imageOf(drawing);
      const paint = (): void =>
        brush.drawImage(image, 0, 0, brush.canvas.width, brush.canvas.height);
      if (isDecoded(image)) return paint();
      this.blank.add(key);
      image.addEventListener('load', () => {
        this.blank.delete(key);
        paint();
        const texture = this.made.get(key);
        if (texture) noteRepainted(texture);
        this.onLateArt();
      });
    });
  }

  /** One image in place of several, each of which costs a frame as much. `key` stands for all of it. */
  assembled(key: string, assemble: () => Assembly): Texture {
    const made = this.made.get(key);
    if (made) return made;
    const { layers, size, isMirrored, tilt = 0, rim, glow, back } = assemble();
    const parts = layers.map((layer) => this.drawing(layer, size));
    const missing = layers.filter((layer) => this.blank.has(`${keyOf(layer)}@${size}`));
    const own = glow?.size ?? size + SLACK + (rim ? RIM.bright + RIM.dark : 0);
    const side = back ? back.width / this.tileSize : own;
    return this.painted(key + missing.map(keyOf).join(), side, side, (brush) => {
      const { width } = brush.canvas;
      if (back) brush.drawImage(back.canvas, 0, 0);
      brush.translate(width / 2, width / 2);
      brush.rotate(tilt);
      brush.translate(-width / 2, -width / 2);
      layers.forEach(({ dx = 0, dy = 0 }, i) => {
        const part = canvasOf(parts[i]!);
        const corner = (by: number): number =>
          Math.round((width - part.width) / 2 + by * this.tileSize);
        const left = corner(dx) + (isMirrored ? part.width : 0);
        brush.save();
        brush.transform(isMirrored ? -1 : 1, 0, 0, 1, left, corner(dy));
        brush.drawImage(part, 0, 0);
        brush.restore();
      });
      brush.resetTransform();
      brush.globalCompositeOperation = 'destination-over';
      if (rim) {
        for (const colour of rim)
          paintRim(brush, colour, (RIM.bright / rim.length) * this.tileSize);
        paintRim(brush, INK, RIM.dark * this.tileSize);
      }
      if (glow) {
        brush.globalAlpha = glow.alpha;
        paintGlow(brush, glow.colour);
      }
    });
  }

  /** So much of a ring, clockwise from the top, as `share` says. */
  arc(colour: string, size: number, share: number): Texture {
    const steps = Math.ceil(share * ARC_STEPS);
    return this.painted(`arc ${colour} ${steps}@${size}`, size, size, (brush) => {
      const [radius, line] = [brush.canvas.width / 2, this.tileSize * 0.14];
      brush.arc(
        radius,
        radius,
        Math.max(0, radius - line),
        -Math.PI / 2,
        ((2 * steps) / ARC_STEPS - 0.5) * Math.PI,
      );
      Object.assign(brush, { strokeStyle: INK, lineWidth: 1.7 * line, lineCap: 'round' }).stroke();
      Object.assign(brush, { strokeStyle: colour, lineWidth: line }).stroke();
    });
  }

  /** A soft pool of light. `colour` is #rrggbb. */
  glow(colour: string, size: number): Texture {
    return this.painted(`glow ${colour}@${size}`, size, size, (brush) => paintGlow(brush, colour));
  }

  /** A four-pointed star. */
  spark(colour: string, size: number): Texture {
    return this.painted(`spark ${colour}@${size}`, size, size, (brush) => {
      brush.scale(brush.canvas.width / 2, brush.canvas.width / 2);
      brush.fillStyle = colour;
      brush.fill(new Path2D('M1 0Q1.15 .85 2 1Q1.15 1.15 1 2Q.85 1.15 0 1Q.85 .85 1 0'));
    });
  }

  dot(colour: string, size: number): Texture {
    return this.painted(`dot ${colour}@${size}`, size, size, (brush) => {
      const radius = brush.canvas.width / 2;
      brush.arc(radius, radius, radius * 0.8, 0, 2 * Math.PI);
      Object.assign(brush, { fillStyle: colour, strokeStyle: INK, lineWidth: radius * 0.35 });
      brush.fill();
      brush.stroke();
    });
  }

  /** A white line round a figure whose drawings have been decoded, with nothing inside it. */
  outline(layers: readonly Drawing[], size: number): Texture {
    const key = `outline ${layers.map(keyOf).join()} ${layers.every((layer) => isDecoded(imageOf(layer)))}`;
    return this.painted(key, size, size, (brush) => {
      const [side, line] = [brush.canvas.width, this.tileSize * 0.08];
      const figureAt = (x: number, y: number): void => {
        for (const layer of layers)
          brush.drawImage(imageOf(layer), line + x, line + y, side - 2 * line, side - 2 * line);
      };
      for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 4)
        figureAt(Math.cos(turn) * line, Math.sin(turn) * line);
      Object.assign(brush, { globalCompositeOperation: 'source-in', fillStyle: '#ffffff' });
      brush.fillRect(0, 0, side, side);
      brush.globalCompositeOperation = 'destination-out';
      figureAt(0, 0);
    });
  }

  ring(colour: string, size: number): Texture {
    return this.painted(`ring ${colour}@${size}`, size, size, (brush) => {
      const radius = brush.canvas.width / 2;
      brush.lineWidth = this.tileSize * 0.1;
      brush.strokeStyle = colour;
      brush.arc(radius, radius, Math.max(0, radius - brush.lineWidth), 0, 2 * Math.PI);
      brush.stroke();
    });
  }

  label(text: string, colour: string, size: number): Texture {
    const width = size * (0.7 * text.length + 0.4);
    return this.painted(`label ${text} ${colour}@${size}`, width, size * 1.5, (brush) => {
      const [x, y] = [brush.canvas.width / 2, brush.canvas.height / 2];
      brush.font = `600 ${size * this.tileSize}px Fredoka, sans-serif`;
      brush.textAlign = 'center';
      brush.textBaseline = 'middle';
      brush.lineJoin = 'round';
      brush.lineWidth = size * this.tileSize * 0.28;
      brush.strokeStyle = INK;
      brush.fillStyle = colour;
      brush.strokeText(text, x, y);
      brush.fillText(text, x, y);
    });
  }

  /** `paint` is called once for each key. */
  painted(key: string, width: number, height: number, paint: Painter): Texture {
    let texture = this.made.get(key);
    if (!texture) {
      const pixels = (tiles: number): number => Math.max(1, Math.round(tiles * this.tileSize));
      const brush = createCanvas(pixels(width), pixels(height));
      paint(brush);
      texture = textureOf(brush.canvas);
      this.made.set(key, texture);
    }
    return texture;
  }
}
