import type { Configuration, TargetConfiguration } from 'electron-builder';
import { APP_ID } from '../electron/app-id';

/** What differs from one build machine to the next. */
export interface Release {
  homepage: string | undefined;
  /** Whether there is a certificate to sign the Mac app with. */
  hasCertificate: boolean;
}

/** electron-builder's defaults leave out sound and GBM. Ubuntu 24.04 renamed ALSA's package. */
const DEBIAN_DEPENDENCIES = [
  'libasound2t64 | libasound2',
  'libatspi2.0-0',
  'libgbm1',
  'libgtk-3-0',
  'libnotify4',
  'libnss3',
  'libsecret-1-0',
  'libuuid1',
  'libxss1',
  'libxtst6',
  'xdg-utils',
];

const forBothProcessors = (target: string): TargetConfiguration => ({
  target,
  arch: ['x64', 'arm64'],
});

export function installerConfiguration({ homepage, hasCertificate }: Release): Configuration {
  return {
    appId: APP_ID,
    directories: { output: 'release' },
    artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
    extraMetadata: { homepage },
    // The game does not update itself, so it needs no update feed.
    publish: null,

    // Everything is bundled. electron-builder adds node_modules to any list that does not say no.
    files: ['dist/electron', 'dist/renderer', 'LICENSE', '!node_modules'],
    npmRebuild: false,
    electronLanguages: ['en-US', 'en-GB', 'fr'],
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      grantFileProtocolExtraPrivileges: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
    },

    fileAssociations: [
      { ext: 'hmaze', kind: 'maze' },
      { ext: 'hpack', kind: 'pack' },
      { ext: 'hreplay', kind: 'replay' },
    ].map(({ ext, kind }) => ({
      ext,
      name: `Hallowmaze ${kind}`,
      description: `Hallowmaze ${kind}`,
      mimeType: `application/x-hallowmaze-${kind}`,
      role: 'Viewer',
      rank: 'Owner',
    })),

    win: { target: forBothProcessors('nsis'), icon: 'build/icons/icon.ico' },
    nsis: {
      oneClick: true,
      // File types are registered all the same, for this user, whatever the option's docs say.
      perMachine: false,
      deleteAppDataOnUninstall: false,
      // Twice the download, but one made for the other processor would remove the installed game
      // and put nothing in its place.
      buildUniversalInstaller: true,
      artifactName: '${productName}-${version}-${os}.${ext}',
      differentialPackage: false,
      installerLanguages: ['en_US', 'fr_FR'],
    },

    mac: {
      target: forBothProcessors('dmg'),
      icon: 'build/icons/icon.icns',
      category: 'public.app-category.arcade-games',
      minimumSystemVersion: '13.0',
      // Tiled's maps are offered under Open With. On Windows and Linux an installer cannot ask for
      // second place, and would take them from Tiled.
      fileAssociations: [
        { ext: ['tmx', 'tmj'], name: 'Tiled map', role: 'Viewer', rank: 'Alternate' },
      ],
      ...(hasCertificate
        ? { forceCodeSigning: true }
        : // With no signature at all, Apple silicon calls the app damaged. The hardened runtime
          // would refuse to load libraries that are signed ad hoc.
          { identity: '-', hardenedRuntime: false, notarize: false }),
    },
    dmg: { writeUpdateInfo: false },

    linux: {
      // A deb must name a homepage.
      target: (homepage ? ['deb', 'AppImage'] : ['AppImage']).map(forBothProcessors),
      icon: 'build/icons',
      category: 'Game;ArcadeGame',
      synopsis: 'Halloween maze-chase game',
      maintainer: 'The Hallowmaze contributors',
      desktop: { entry: { 'Comment[fr]': 'Un jeu de labyrinthe et de poursuite pour Halloween' } },
    },
    // steam-devices has the udev rules that a Switch Pro pad needs. It replaces the default
    // recommendation, which is for a tray icon.
    deb: { packageCategory: 'games', depends: DEBIAN_DEPENDENCIES, recommends: ['steam-devices'] },
    // The default AppImage needs libfuse2, which distributions no longer install.
    toolsets: { appimage: '1.0.3' },
  };
}
