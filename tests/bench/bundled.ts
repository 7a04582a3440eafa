import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleForNode } from '../../scripts/node-bundles.js';

async function withBundle(source, use) {
  const folder = await mkdtemp(join(tmpdir(), 'hallowmaze-bench-'));
  try {
    const target = join(folder, 'bundle.cjs');
    await bundleForNode(source, target);
    return use(target);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** A module's exports, bundled as the game is. Vite's module runner slows every imported call. */
export const bundled = (source) => withBundle(source, createRequire(import.meta.url));

/** What one of them returns in a process of its own, which has no bundler in its memory. */
export const calledApart = (source, name, ...given) =>
  withBundle(source, (target) => {
    const call = `require(${JSON.stringify(target)}).${name}(...${JSON.stringify(given)})`;
    return JSON.parse(String(execFileSync(process.execPath, ['-p', `JSON.stringify(${call})`])));
  });
