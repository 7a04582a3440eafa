/** The map's picture: the town by moonlight, and over that the same by lamplight wherever a night has been cleared. */
import land from '../../../../../assets/art/october-land.svg?raw';
import sky from '../../../../../assets/art/october-sky.svg?raw';
import type { Drawing } from '../../../../art/library';
import { createCanvas, imageOf, loadDrawings } from '../../../../art/raster';
import type { Point } from '../../../../maze/maze';
import type { Brush } from '../../../../view/paint/easel';
import { legTo, STOPS, STRETCHES } from './road';

/** The view box of both drawings. */
const ALL = [-800, -700, 2800, 2200] as const;
const WINDOWS = { drawn: '#ff00ff', dark: '#231845', lit: '#ffe07a' };
const COLD = '#0d1142a6';
/** A night's light is tall, to take in what stands behind its stop and leave its neighbours' dark. */
const POOLS = {
  night: { across: 92, up: 150 },
  keeper: { across: 125, up: 150 },
  last: { across: 420, up: 220 },
};
const LAMPLIGHT = '#ffa63c';
const DAWN = { x: 800, y: 260, across: 900, up: 600, colour: '#ff8a5c' };

const pictureOf = (svg: string): HTMLImageElement =>
  Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });

const [SKY, DARK_LAND, LIT_LAND] = [
  pictureOf(sky),
  pictureOf(land.replaceAll(WINDOWS.drawn, WINDOWS.dark)),
  pictureOf(land.replaceAll(WINDOWS.drawn, WINDOWS.lit)),
];

const PROPS = STRETCHES.flatMap(({ place, props }) =>
  props.map(([name, x, y, size]) => {
    const drawing: Drawing = {
      art: name.startsWith('/') ? name.slice(1) : `props/${place}/${name}`,
    };
    return { drawing, x, y, size };
  }),
).sort((a, b) => a.y - b.y);

export async function loadTown(): Promise<void> {
  await Promise.all([
    ...[SKY, DARK_LAND, LIT_LAND].map((it) => it.decode()),
    loadDrawings(PROPS.map(({ drawing }) => drawing)),
  ]);
}

/** `isLit` is by night, from 0. The brush's transform says where the chart lies on its canvas. */
export function paintTown(brush: Brush, isLit: readonly boolean[]): void {
  paintLand(brush, DARK_LAND);
  brush.globalCompositeOperation = 'source-atop';
  brush.fillStyle = COLD;
  brush.fillRect(...ALL);

  const lights = STOPS.flatMap((_, index) => (isLit[index] ? lightAt(index) : []));
  if (lights.length > 0) lay(brush, lamplit(brush, lights));

  brush.globalCompositeOperation = 'destination-over';
  brush.globalAlpha = 0.75 * (lights.length / STOPS.length) ** 3;
  paintGlow(brush, DAWN, DAWN.colour, 0);
  brush.globalAlpha = 1;
  brush.drawImage(SKY, ...ALL);

  brush.globalCompositeOperation = 'source-over';
  paintRoad(brush, isLit, ROAD);
}

/** For high contrast. */
export function paintRoadAlone(brush: Brush, isLit: readonly boolean[]): void {
  paintRoad(brush, isLit, PLAIN_ROAD);
}

function paintLand(brush: Brush, picture: HTMLImageElement): void {
  brush.drawImage(picture, ...ALL);
  for (const { drawing, x, y, size } of PROPS)
    brush.drawImage(imageOf(drawing), x - size / 2, y - size, size, size);
}

type Light = Point & { across: number; up: number };

function lightAt(index: number): Light {
  const [{ x, y, place }, next] = [STOPS[index]!, STOPS[index + 1]];
  return { x, y: y - 35, ...POOLS[!next ? 'last' : next.place === place ? 'night' : 'keeper'] };
}

/** The land with its lamps on, fading to nothing away from the lights. */
function lamplit(like: Brush, lights: Light[]): Brush {
  const [warm, pools] = [sheetLike(like), sheetLike(like)];
  paintLand(warm, LIT_LAND);
  warm.globalCompositeOperation = 'source-atop';
  warm.globalAlpha = 0.16;
  for (const light of lights) {
    paintGlow(warm, { ...light, y: light.y + 30, up: 80 }, LAMPLIGHT, 0.2);
    paintGlow(pools, light, '#ffffff', 0.45);
  }
  warm.globalCompositeOperation = 'destination-in';
  warm.globalAlpha = 1;
  lay(warm, pools);
  return warm;
}

function sheetLike(brush: Brush): Brush {
  const sheet = createCanvas(brush.canvas.width, brush.canvas.height);
  sheet.setTransform(brush.getTransform());
  return sheet;
}

function lay(brush: Brush, sheet: Brush): void {
  brush.save();
  brush.resetTransform();
  brush.drawImage(sheet.canvas, 0, 0);
  brush.restore();
}

/** It is at full strength for the share of its reach that `core` gives. */
function paintGlow(brush: Brush, { x, y, across, up }: Light, colour: string, core: number): void {
  const glow = brush.createRadialGradient(0, 0, core, 0, 0, 1);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour}00`);
  brush.save();
  brush.transform(across, 0, 0, up, x, y);
  brush.fillStyle = glow;
  brush.fillRect(-1, -1, 2, 2);
  brush.restore();
}

/** From the bottom up. */
type Coats = readonly { width: number; dark: string; lit: string; dashes?: number[] }[];

const ROAD: Coats = [
  { width: 34, dark: '#0000', lit: '#ffb54a38' },
  { width: 23, dark: '#0c0a26', lit: '#5a2c12' },
  { width: 18, dark: '#3a3e7e', lit: '#ffc95e' },
  { width: 12, dark: '#4c5298', lit: '#fff0b8', dashes: [7, 3] },
];
const PLAIN_ROAD: Coats = [
  { width: 14, dark: '#fff', lit: '#ffe14a' },
  { width: 9, dark: '#000', lit: '#ffe14a' },
];

/** The leg that leads to a night is lit with it. */
function paintRoad(brush: Brush, isLit: readonly boolean[], coats: Coats): void {
  const legs = STOPS.map((_, index) => new Path2D(legTo(index + 1)));
  for (const { width, dark, lit, dashes = [] } of coats) {
    brush.lineWidth = width;
    brush.setLineDash(dashes);
    legs.forEach((leg, index) => {
      brush.strokeStyle = isLit[index] ? lit : dark;
      brush.stroke(leg);
    });
  }
}
