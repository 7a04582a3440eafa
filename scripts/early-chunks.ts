import { normalizePath, type Plugin } from 'vite';

/** Has the page fetch and compile these lazy modules from the start, instead of after the first has run. */
export function earlyChunks(sources: readonly string[]): Plugin {
  return {
    name: 'early-chunks',
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.values(bundle)
        .filter(
          (it) =>
            it.type === 'chunk' && sources.map(normalizePath).includes(it.facadeModuleId ?? ''),
        )
        .flatMap((it) => [it.fileName, ...(it.type === 'chunk' ? it.imports : [])])
        .filter((file, i, files) => files.indexOf(file) === i)
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', href: `./${file}` },
          injectTo: 'head',
        })),
  };
}
