import { chmod, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { iconPng } from '../build/icons.js';
import { addIndirectLicenses } from './indirect-licenses.js';
import { bundleForNode, NODE_BUNDLES } from './node-bundles.js';

const NOTICES = 'licenses.md';
const WINDOW_ICON_SIZE = 256;

await build({
  configFile: 'vite.config.ts',
  logLevel: 'warn',
  build: { license: { fileName: NOTICES } },
});
addIndirectLicenses(join('dist', 'renderer', NOTICES));

for (const [source, target] of Object.entries(NODE_BUNDLES)) {
  await bundleForNode(source, join('dist', target));
}
await writeFile(join('dist', 'electron', 'icon.png'), iconPng(WINDOW_ICON_SIZE));
await chmod(join('dist', NODE_BUNDLES['cli/main.ts']), 0o755);
