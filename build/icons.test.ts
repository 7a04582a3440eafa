import { join } from 'node:path';
import { convertIcon } from 'app-builder-lib/out/util/iconConverter';
import { expect, test } from 'vitest';
import configuration from '../electron-builder';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { writeInstallerIcons } from './icons.js';

test('electron-builder finds our icon ready for each system', async () => {
  const project = scratchFolder();
  writeInstallerIcons(join(project, 'build/icons'));

  async function found(system: 'win' | 'mac' | 'linux', format: 'ico' | 'icns' | 'set') {
    const sources = [configuration[system]!.icon!];
    const request = { sources, fallbackSources: [], roots: [project], outDir: project };
    return (await convertIcon({ ...request, format })).icons;
  }

  expect(await found('win', 'ico')).toEqual([
    { file: join(project, 'build/icons/icon.ico'), size: 256 },
  ]);
  expect(await found('mac', 'icns')).toMatchObject([
    { file: join(project, 'build/icons/icon.icns') },
  ]);
  const linuxSizes = (await found('linux', 'set')).map(({ size }) => size);
  expect(linuxSizes).toEqual([16, 24, 32, 48, 64, 128, 256, 512]);
});
