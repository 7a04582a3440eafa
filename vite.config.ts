import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { boundedZstandard } from './scripts/bounded-zstandard.js';
import { sceneSaving } from './scripts/scene-saving.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/**
 * The parts of Phaser that we use start in under half the time of the whole. They come as source,
 * with switches for a bundler to set. The dev server bundles dependencies apart, and keeps it whole.
 */
const PHASER_PARTS: UserConfig = {
  resolve: { alias: { phaser: here('scripts/phaser-parts.js') } },
  define: {
    'typeof CANVAS_RENDERER': 'true',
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
  plugins: [boundedZstandard(), sceneSaving(here('assets/scenes'))],
  ...(command === 'build' && PHASER_PARTS),
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    // The content security policy allows no inline fonts or scripts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // There are two big ones, Phaser's and the title's, and both are read from the player's own disk.
    chunkSizeWarningLimit: 1200,
    // All that the title needs is one file, however the other modes share it.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] } },
    },
  },
}));
