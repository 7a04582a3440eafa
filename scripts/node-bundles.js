import { basename, dirname, parse } from 'node:path';
import { build } from 'vite';
import { boundedZstandard } from './bounded-zstandard.js';
import { noExitHooks } from './no-exit-hooks.js';

/**
 * What runs outside the page, as source → file under dist/. Electron's files are CommonJS because
 * a sandboxed preload can be nothing else.
 */
export const NODE_BUNDLES = {
  'electron/main.ts': 'electron/main.cjs',
  'electron/preload.ts': 'electron/preload.cjs',
  'cli/main.ts': 'cli/hallowmaze.js',
};

/**
 * Bundles a module and all its dependencies into one file that needs no node_modules.
 * @param {string} source
 * @param {string} target Its extension, `.cjs` or `.js`, chooses the module format.
 */
export async function bundleForNode(source, target) {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [boundedZstandard(), noExitHooks()],
    // Electron supplies its own module at run time; the npm package of that name is a downloader.
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: source,
      target: 'node20.19',
      outDir: dirname(target),
      emptyOutDir: false,
      license: { fileName: `${parse(target).name}.licenses.md` },
      rolldownOptions: {
        output: {
          format: target.endsWith('.cjs') ? 'cjs' : 'es',
          entryFileNames: basename(target),
          codeSplitting: false,
        },
      },
    },
  });
}
