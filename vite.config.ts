import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { sceneSaving } from './scripts/scene-saving.js';

/** The game itself: a static site that the shell, the launcher or any web server can serve. */
export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [sceneSaving(fileURLToPath(new URL('assets/scenes', import.meta.url)))],
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    // The content security policy allows no inline fonts or scripts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Phaser alone is 1.4 MB, and is loaded after the title is up.
    chunkSizeWarningLimit: 2000,
  },
});
