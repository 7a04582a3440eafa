import { validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { DebugLogger } from 'builder-util';
import { expect, test } from 'vitest';
import { installerConfiguration, type Release } from './installer-configuration';

const AT_HOME: Release = { homepage: undefined, hasCertificate: false };
const OFFICIAL: Release = { homepage: 'https://maze.example', hasCertificate: true };

const validate = (configuration: object) =>
  validateConfiguration(configuration, new DebugLogger(false));

test.each([AT_HOME, OFFICIAL])(
  "electron-builder's schema accepts the configuration for %j",
  async (release) => {
    const configuration = installerConfiguration(release);
    await expect(validate(configuration)).resolves.toBeUndefined();
    await expect(validate({ ...configuration, nsis: { oneKlick: true } })).rejects.toThrow(
      'configuration.nsis',
    );
  },
);

test('a Mac app is signed ad hoc, unless a certificate lets it be signed and notarised', () => {
  expect(installerConfiguration(AT_HOME).mac).toMatchObject({
    identity: '-',
    hardenedRuntime: false,
  });
  for (const override of ['identity', 'hardenedRuntime', 'notarize']) {
    expect(installerConfiguration(OFFICIAL).mac).not.toHaveProperty(override);
  }
});

test('a deb is made only when there is a homepage to put in it', () => {
  expect(installerConfiguration(AT_HOME).linux?.target).toMatchObject([{ target: 'AppImage' }]);
  expect(installerConfiguration(OFFICIAL)).toMatchObject({
    extraMetadata: { homepage: 'https://maze.example' },
    linux: { target: [{ target: 'deb' }, { target: 'AppImage' }] },
  });
});

test('there is one Windows download, for both processors', () => {
  const { win, nsis } = installerConfiguration(OFFICIAL);
  expect(win?.target).toEqual({ target: 'nsis', arch: ['x64', 'arm64'] });
  expect(nsis?.buildUniversalInstaller).toBe(true);
  // With the processor in its name, electron-builder would make one for each as well.
  expect(nsis?.artifactName).toBe('${productName}-${version}-${os}.${ext}');
});

test('only on macOS, which has a second place, does an installer claim Tiled’s maps', () => {
  const { mac, ...others } = installerConfiguration(OFFICIAL);
  expect(mac?.fileAssociations).toMatchObject([{ ext: ['tmx', 'tmj'], rank: 'Alternate' }]);
  expect(JSON.stringify(others)).not.toMatch(/tmx|tmj|tiled/i);
});

test('the deb recommends the udev rules for pads', () => {
  expect(installerConfiguration(OFFICIAL).deb?.recommends).toEqual(['steam-devices']);
});
