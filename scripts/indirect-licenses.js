import { appendFileSync, readdirSync, readFileSync } from 'node:fs';

/**
 * Adds the notices that Vite's list misses, since it sees only imported modules: fonts are reached
 * through style sheets, and Phaser comes with its event emitter already bundled in.
 * @param {string} noticesFile
 */
export function addIndirectLicenses(noticesFile) {
  const notices = readFileSync(noticesFile, 'utf8');
  const fonts = readdirSync('node_modules/@fontsource').map((font) => `@fontsource/${font}`);

  for (const name of [...fonts, 'eventemitter3']) {
    if (notices.includes(`## ${name} `)) continue;
    const read = (/** @type {string} */ file) =>
      readFileSync(`node_modules/${name}/${file}`, 'utf8');
    const { version, license } = JSON.parse(read('package.json'));
    appendFileSync(noticesFile, `\n## ${name} - ${version} (${license})\n\n${read('LICENSE')}`);
  }
}
