import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleForNode } from '../../scripts/node-bundles.js';

/** A module's exports, bundled as the game is. Vite's module runner slows every imported call. */
export async function bundled(source) {
  const folder = await mkdtemp(join(tmpdir(), 'hallowmaze-bench-'));
  try {
    const target = join(folder, 'bundle.cjs');
    await bundleForNode(source, target);
    return createRequire(import.meta.url)(target);
  } finally {
    await rm(folder, { recursive: true });
  }
}
