import { join } from 'node:path';
import { build } from 'vite';
import { bundleForNode, NODE_BUNDLES } from './node-bundles.js';

await build({ configFile: 'vite.config.ts', logLevel: 'warn' });
for (const [source, target] of Object.entries(NODE_BUNDLES)) {
  await bundleForNode(source, join('dist', target));
}
