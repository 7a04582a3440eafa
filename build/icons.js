import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import png2icons from 'png2icons';

const SOURCE = new URL('../assets/art/icon.svg', import.meta.url);
const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const LARGEST_SIZE = 1024;
const ALL_COLOURS = 0;

/** @param {number} size In pixels. */
export function iconPng(size) {
  const drawing = new Resvg(readFileSync(SOURCE), {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  });
  return drawing.render().asPng();
}

/**
 * Writes the icon in each system's format, under the names that electron-builder looks for.
 * @param {string} folder
 */
export function writeInstallerIcons(folder) {
  const largest = iconPng(LARGEST_SIZE);
  const files = {
    ...Object.fromEntries(LINUX_SIZES.map((size) => [`${size}x${size}.png`, iconPng(size)])),
    'icon.icns': png2icons.createICNS(largest, png2icons.BICUBIC, ALL_COLOURS),
    // The last argument picks the mix of bitmaps and PNGs that suits an executable.
    'icon.ico': png2icons.createICO(largest, png2icons.BICUBIC, ALL_COLOURS, false, true),
  };

  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(files)) {
    if (!contents) throw new Error(`${name} could not be made.`);
    writeFileSync(join(folder, name), contents);
  }
}
