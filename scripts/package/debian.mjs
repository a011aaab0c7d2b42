// electron-builder's own .deb target downloads fpm, and electron-installer-debian makes a package depend on
// KDE's tools. So dpkg-deb packs the unpacked app as it is.
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../setup/processes.mjs';
import { manifest, root } from '../setup/project.mjs';

const sharedFiles = {
  'applications/twindeck.desktop': 'packaging/twindeck.desktop',
  'icons/hicolor/scalable/apps/twindeck.svg': 'assets/icon.svg',
  'icons/hicolor/512x512/apps/twindeck.png': 'assets/icon.png',
  'doc/twindeck/copyright': 'LICENSE',
};

/** @param {string} appFolder */
export function buildDebianPackage(appFolder) {
  const stage = join(root, 'dist', 'debian');
  const architecture = runStep('dpkg', ['--print-architecture']).trim();
  cpSync(appFolder, join(stage, 'usr/lib/twindeck'), { recursive: true });
  for (const [to, from] of Object.entries(sharedFiles))
    cpSync(join(root, from), join(stage, 'usr/share', to));
  mkdirSync(join(stage, 'usr/bin'));
  symlinkSync('../lib/twindeck/bin/twindeck', join(stage, 'usr/bin/twindeck'));

  const sizeKb = Number.parseInt(runStep('du', ['-sk', stage]));
  const fields = `Version: ${manifest.version}\nArchitecture: ${architecture}\nInstalled-Size: ${sizeKb}\n`;
  mkdirSync(join(stage, 'DEBIAN'));
  writeFileSync(
    join(stage, 'DEBIAN/control'),
    readFileSync(join(root, 'packaging/control'), 'utf8') + fields,
  );

  // Whatever the builder's umask, everyone may read the app and only root may change it.
  runStep('chmod', ['-R', 'a+rX,go-w', stage]);
  // Chromium's sandbox needs this where user namespaces are forbidden, as on Ubuntu 24.04.
  chmodSync(join(stage, 'usr/lib/twindeck/chrome-sandbox'), 0o4755);
  const deb = join(root, 'dist', `twindeck_${manifest.version}_${architecture}.deb`);
  runStep('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z6', '--build', stage, deb]);
  rmSync(stage, { recursive: true });
}
