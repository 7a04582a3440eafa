/** Draws the tiles that an exported map shows in Tiled, from the game's own art. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { ghostLayers, heroLayers } from '../renderer/art/cast';
import { urlOf, type Drawing } from '../renderer/art/library';
import { paletteOf } from '../renderer/art/themes';
import { BAKED_DRAWINGS, RESTING_FIGURES } from '../renderer/art/tiles';
import { townColours } from '../renderer/art/town';
import { FIRST_LOOKS } from '../renderer/art/wardrobe';
import {
  joinsAt,
  SHEET_COLUMNS,
  TILE_CLASSES,
  TILE_PIXELS,
  WALL_SHAPES,
  WALL_SIDES,
} from '../renderer/formats/tiled/own-tileset';
import { DX, DY } from '../renderer/maze/direction';
import { KINDS, TILE, type TileKind } from '../renderer/maze/maze';

const FOLDER = 'assets/tileset';
/** A tile is as many units wide as a drawing. */
const SIDE = 128;
const palette = paletteOf('graveyard', false);

const square = (paint: string): string => `<rect width="128" height="128" ${paint}/>`;
const line = (path: string, colour: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

function figure(layers: Drawing[], size = SIDE): string {
  const box = `x="${(SIDE - size) / 2}" y="${(SIDE - size) / 2}" width="${size}" height="${size}"`;
  return layers.map((layer) => `<image ${box} href="${urlOf(layer)}"/>`).join('');
}

const FLOOR =
  square(`fill="${palette.floor}"`) +
  square(`fill="none" stroke="${palette.joint}" stroke-width="4"`);

const MARKS: Partial<Record<TileKind, string>> = {
  [TILE.floor]: '',
  [TILE.sweet]: figure([{ art: 'pickups/sweet-1' }], 72),
  [TILE.pumpkin]: figure([{ art: 'pickups/pumpkin-1' }]),
  [TILE.heroStart]: figure(heroLayers(0, FIRST_LOOKS[0]!, { cape: 0, mouth: 1, eyes: 'open' })),
  [TILE.ghostStart]: figure(ghostLayers('grim', 'bold', 0)),
  [TILE.door]: line('M0 44H128M0 84H128M24 28V100M64 28V100M104 28V100', '#ffb8de', 8),
  [TILE.ladder]: line('M36 8V120M92 8V120M36 30H92M36 64H92M36 98H92', '#f2c078', 10),
  [TILE.gap]: square('fill="#000"') + line('M0 64L64 0M0 128L128 0M64 128L128 64', '#4a4660', 6),
};

/** A rounded block, which runs on past the tile wherever more wall lies. */
function wall(id: number): string {
  const [top, right, bottom, left] = WALL_SIDES.map((_, side) => (joinsAt(id, side) ? -SIDE : 6));
  const size = `width="${SIDE - left! - right!}" height="${SIDE - top! - bottom!}"`;
  const block = (paint: string): string =>
    `<rect x="${left}" y="${top}" ${size} rx="40" ${paint}/>`;
  return (
    block(`fill="${palette.wall}" stroke="${palette.line}" stroke-width="12"`) +
    block(`fill="none" stroke="${palette.core}" stroke-width="3"`)
  );
}

function current(dx: number, dy: number): string {
  const arrow = line('M28 36L56 64L28 92M72 36L100 64L72 92', '#bfe6ff', 10);
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return `${square('fill="#1d4f7c"')}<g transform="rotate(${degrees} 64 64)">${arrow}</g>`;
}

/** A tint that the maze shows through, and a pip for each storey. */
function storey(level: number): string {
  const { eaves } = townColours(false).storeys[level]!;
  const pips = Array.from({ length: level }, (_, i) => `M${16 + i * 20} 16h0.1`).join('');
  return square(`fill="${eaves}" opacity="${level * 0.15}"`) + line(pips, eaves, 14);
}

function pictureOf(name: string, id: number): string {
  if (id < WALL_SHAPES) return FLOOR + wall(id);
  const kind = KINDS.find(({ word }) => word === name);
  if (!kind) return storey(Number(name.at(-1)));
  const { mark, stream } = kind;
  if (stream !== undefined) return current(DX[stream], DY[stream]);
  return FLOOR + (MARKS[mark] ?? figure(RESTING_FIGURES[mark] ?? [BAKED_DRAWINGS[mark]!]));
}

function write(name: string | number, tiles: string[], columns: number): void {
  const placed = tiles.map((tile, i) => {
    const place = `x="${(i % columns) * SIDE}" y="${Math.floor(i / columns) * SIDE}"`;
    return `<svg ${place} width="128" height="128">${tile}</svg>`;
  });
  const size = `width="${columns * SIDE}" height="${Math.ceil(tiles.length / columns) * SIDE}"`;
  const image = new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${placed.join('')}</svg>`,
    {
      fitTo: { mode: 'width', value: columns * TILE_PIXELS },
      font: { loadSystemFonts: false },
    },
  );
  writeFileSync(`${FOLDER}/${name}.png`, image.render().asPng());
}

const pictures = TILE_CLASSES.map(pictureOf);
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
pictures.forEach((picture, id) => write(id, [picture], 1));
write('sheet', pictures, SHEET_COLUMNS);
