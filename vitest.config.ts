import { defaultExclude, defineConfig, type Plugin } from 'vitest/config';
import type { ProjectConfig } from 'vitest/node';

const FOLDERS = '{renderer,electron,cli,build,scripts,tests}';
/**
 * Files that replace a module, change what one holds for good, or load electron-builder, whose stack
 * traces would take the place of Vitest's.
 */
const ISOLATED = `${FOLDERS}/**/*.isolated.test.ts`;

/**
 * Vitest keeps a module's exports as getters on an object that V8 treats as a hash table, so each
 * use of an import is a look-up and a call. V8 gives a fixed shape to whatever is enumerated as a
 * prototype, and can then inline the getters. The rules run about twice as fast.
 */
const fastImports: Plugin = {
  name: 'fast-imports',
  enforce: 'post',
  transform: {
    filter: { id: /\.tsx?$/ },
    handler: (code) => ({
      code: `${code}\nfor (const _ in Object.create(__vite_ssr_exports__));`,
      map: null,
    }),
  },
};

/** Each project is given these: one that extended the root would not heed `--maxWorkers`. */
const project = (test: ProjectConfig) => ({
  plugins: [fastImports],
  test: {
    testTimeout: 120_000,
    tags: [{ name: 'long' }],
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    ...test,
  },
});

export default defineConfig({
  test: {
    // The default leaves a processor idle, which on a machine with two is half of it.
    maxWorkers: '100%',
    projects: [
      project({
        name: 'shared',
        include: [`${FOLDERS}/**/*.test.ts`],
        exclude: [...defaultExclude, ISOLATED],
        // The game is loaded, and its hot code compiled, once for each worker.
        isolate: false,
      }),
      project({ name: 'isolated', include: [ISOLATED] }),
    ],
  },
});
