import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';

// Packs the built game for a static server, into release/. `index.html` is at the top of the zip,
// which is where sites that host games look for it.
const SITE = join('dist', 'renderer');
const { productName, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const files = readdirSync(SITE, { recursive: true, encoding: 'utf8' })
  .filter((path) => statSync(join(SITE, path)).isFile())
  .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(SITE, path))]);
const zip = zipSync({ ...Object.fromEntries(files), LICENSE: readFileSync('LICENSE') });

const target = join('release', `${productName}-${version}-browser.zip`);
mkdirSync('release', { recursive: true });
writeFileSync(target, zip);
console.log(target);
