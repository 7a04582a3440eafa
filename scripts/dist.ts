// Builds this system's installers into release/, as electron-builder.ts describes them.
import { resolve } from 'node:path';
import { build } from 'electron-builder';
import { electronRuntime } from '../cli/launcher/electron-runtime';
import { LaunchFailure } from '../cli/launcher/launch-failure';
import { homepage } from '../build/homepage';
import { writeInstallerIcons } from '../build/icons.js';

try {
  // electron-builder would retry a dead network for minutes, then print a stack trace.
  await electronRuntime(resolve('node_modules/electron'), {
    onDownload: () => console.log('Downloading Electron...'),
  });
} catch (error) {
  if (!(error instanceof LaunchFailure)) throw error;
  console.error(
    `${error.message}, so no installer can be built. Check the network, or set ELECTRON_MIRROR.`,
  );
  process.exit(1);
}

if (process.platform === 'linux' && !homepage(process.env, '.')) {
  console.warn(
    'No deb will be built: it needs a homepage. Set HALLOWMAZE_HOMEPAGE or a git remote.',
  );
}
// CI passes a missing secret as empty text, which electron-builder would open as a certificate.
if (process.env.CSC_LINK === '') delete process.env.CSC_LINK;

writeInstallerIcons('build/icons');
await build({ publish: 'never' });
