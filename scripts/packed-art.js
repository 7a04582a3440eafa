import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The first night shows these, so they come with the title. */
const FOLDERS_AT_HAND = [
  'ghosts',
  'hero',
  'pickups',
  'wisps',
  'rings',
  'places',
  'medals',
  'props/graveyard',
];
/** Style sheets show these, so they are files of their own. */
const NOT_DRAWINGS = ['.', 'backdrops'];

/**
 * Writes `renderer/art/sources.ts` for a build, with a pack for each folder that the title does not need.
 * @param {string} artFolder
 * @returns {import('vite').Plugin}
 */
export function packedArt(artFolder) {
  return {
    name: 'packed-art',
    apply: 'build',
    load: {
      filter: { id: /renderer\/art\/sources\.ts$/ },
      handler() {
        const atHand = {};
        const packs = [];
        for (const [folder, drawings] of drawingsByFolder(artFolder)) {
          if (FOLDERS_AT_HAND.includes(folder)) {
            Object.assign(atHand, drawings);
            continue;
          }
          const file = this.emitFile({
            type: 'asset',
            // Not .gz, which some servers have the browser unpack, and some do not.
            name: `${folder.replaceAll('/', '-')}.art`,
            source: gzipSync(JSON.stringify(drawings), { level: 9 }),
          });
          const names = JSON.stringify(Object.keys(drawings));
          packs.push(`{ url: import.meta.ROLLUP_FILE_URL_${file}, names: ${names} }`);
        }
        return `export const AT_HAND = ${JSON.stringify(atHand)}, PACKS = [${packs.join()}];`;
      },
    },
  };
}

/** @param {string} artFolder */
function drawingsByFolder(artFolder) {
  /** @type {Map<string, Record<string, string>>} */
  const folders = new Map();
  const files = readdirSync(artFolder, { recursive: true, encoding: 'utf8' });
  for (const file of files.map((it) => it.replaceAll(sep, '/')).sort()) {
    const folder = posix.dirname(file);
    if (!file.endsWith('.svg') || NOT_DRAWINGS.includes(folder)) continue;
    const svg = readFileSync(join(artFolder, file), 'utf8').replace(/\n\s*/g, ' ');
    folders.set(folder, { ...folders.get(folder), [file.replace(/\.svg$/, '')]: svg });
  }
  return folders;
}
