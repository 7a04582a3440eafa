import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { bundleForNode, NODE_BUNDLES } from './node-bundles.js';

await build({ configFile: 'vite.config.ts', logLevel: 'warn' });
for (const [source, target] of Object.entries(NODE_BUNDLES)) {
  await bundleForNode(source, join('dist', target));
}
await chmod(join('dist', NODE_BUNDLES['cli/main.ts']), 0o755);
