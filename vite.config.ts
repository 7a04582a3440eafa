import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { boundedZstandard } from './scripts/bounded-zstandard.js';
import { earlyChunks } from './scripts/early-chunks.js';
import { sceneSaving } from './scripts/scene-saving.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/**
 * Phaser's core build has all that we use, and starts in half the time. It comes as source, with
 * switches for a bundler to set. The dev server bundles dependencies apart, and keeps the full one.
 */
const PHASER_CORE: UserConfig = {
  resolve: { alias: { phaser: here('node_modules/phaser/src/phaser-core.js') } },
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
  plugins: [
    boundedZstandard(),
    sceneSaving(here('assets/scenes')),
    earlyChunks(
      ['renderer/view/stage.ts', 'renderer/modes/arcade/presentation/index.tsx'].map(here),
    ),
  ],
  ...(command === 'build' && PHASER_CORE),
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
