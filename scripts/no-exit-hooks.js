const STAND_IN = '\0when-exit';

/**
 * `atomically` loads `when-exit` to tidy up after unfinished writes, and that catches every fatal
 * signal. On arm64 Chromium dies by SIGTRAP, and with it caught would hang instead. The shell's
 * writes are synchronous, so the hook could never have one to tidy, and is left out of the bundle.
 * @returns {import('vite').Plugin}
 */
export function noExitHooks() {
  return {
    name: 'no-exit-hooks',
    enforce: 'pre',
    resolveId: (id) => (id === 'when-exit' ? STAND_IN : null),
    load: (id) => (id === STAND_IN ? 'export default () => {};' : null),
  };
}
