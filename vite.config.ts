import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { boundedZstandard } from './scripts/bounded-zstandard.js';
import { packedArt } from './scripts/packed-art.js';
import { sceneSaving } from './scripts/scene-saving.js';
import { sharedWithWorkers } from './scripts/shared-with-workers.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/**
 * The parts of Phaser that we use start in under half the time of the whole. They come as source,
 * with switches for a bundler to set. The dev server bundles dependencies apart, and keeps it whole.
 */
const PHASER_PARTS: UserConfig = {
  resolve: { alias: { phaser: here('scripts/phaser-parts.js') } },
  define: {
    'typeof CANVAS_RENDERER': 'false',
    'typeof WEBGL_RENDERER': 'true',
    'typeof WEBGL_DEBUG': 'false',
    'typeof FEATURE_SOUND': 'false',
    'typeof PLUGIN_CAMERA3D': 'false',
    'typeof PLUGIN_FBINSTANT': 'false',
    global: 'globalThis',
  },
};

/** The game itself: a static site that the shell, the launcher or any web server can serve. */
export default defineConfig(({ command }) => ({
  root: 'renderer',
  base: './',
  plugins: [
    boundedZstandard(),
    sceneSaving(here('assets/scenes')),
    packedArt(here('assets/art')),
    sharedWithWorkers(['replay-packer', 'verdict']),
  ],
  ...(command === 'build' && PHASER_PARTS),
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    // The content security policy allows no inline fonts or scripts.
    assetsInlineLimit: 0,
    // Two files that are parsed at once leave no processor for the first paint.
    modulePreload: false,
    // There are two big ones, Phaser's and the title's, and both are read from the player's own disk.
    chunkSizeWarningLimit: 1200,
  },
}));
