import { basename, dirname, resolve } from 'node:path';

const WORKER_ADDRESS = /new URL\('([^']+\/([^/']+)\.worker\.ts)', import\.meta\.url\)/g;
const BUNDLER_RUNTIME = '\0rolldown/runtime.js';

/**
 * Vite bundles each worker apart, with its own copy of the rules and of every maze. This builds those
 * named with the page. All that the title needs is then two files: `rules`, which they share, and the rest.
 * @param {string[]} names Such as `verdict`, for `verdict.worker.ts`.
 * @returns {import('vite').Plugin}
 */
export function sharedWithWorkers(names) {
  /** @type {string[]} */
  const workers = [];
  /** @type {Map<string, string>} */
  const chunkOf = new Map([[BUNDLER_RUNTIME, 'rules']]);
  const group = { debugName: 'title', name: (/** @type {string} */ id) => chunkOf.get(id) ?? null };
  const codeSplitting = { includeDependenciesRecursively: false, groups: [group] };
  return {
    name: 'shared-with-workers',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting } } } }),
    transform: {
      filter: { code: '.worker.ts' },
      handler(code, importer) {
        return code.replace(WORKER_ADDRESS, (address, path, name) => {
          if (!names.includes(name)) return address;
          // Modules go by forward slashes on Windows too.
          const id = resolve(dirname(importer), path).replaceAll('\\', '/');
          workers.push(id);
          const file = this.emitFile({ type: 'chunk', id, name: basename(id, '.ts') });
          return `import.meta.ROLLUP_FILE_URL_${file}`;
        });
      },
    },
    buildEnd() {
      /** @param {string[]} entries */
      const importedBy = (entries) => {
        const found = new Set(entries);
        for (const id of found) this.getModuleInfo(id)?.importedIds.forEach((it) => found.add(it));
        return found;
      };
      const shared = importedBy(workers);
      for (const id of importedBy([...this.getModuleIds()].filter((it) => it.endsWith('.html'))))
        chunkOf.set(id, shared.has(id) ? 'rules' : 'game');
    },
  };
}
