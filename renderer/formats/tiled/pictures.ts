/** The pictures of our tiles, drawn beforehand because the command line has no canvas. */
import { strToU8 } from 'fflate';

const DATA_URLS = import.meta.glob<string>('../../../assets/tileset/*.png', {
  query: '?inline',
  import: 'default',
  eager: true,
});

/** Of the tile with that id, or of them all on one sheet. */
export function pictureInBase64(name: number | 'sheet'): string {
  return DATA_URLS[`../../../assets/tileset/${name}.png`]!.split(',')[1]!;
}

export function sheetBytes(): Uint8Array {
  return strToU8(atob(pictureInBase64('sheet')), true);
}
