// npm run dist                every package for this system that can be built here
// npm run dist -- TARGET...   only those, such as dir, tar.gz, deb or AppImage
// npm run dist -- --x64       for that processor instead of this one's; also --arm64
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildDebianPackage } from './package/debian.mjs';
import { binaryHooks } from './package/libraries.mjs';
import { writeLicences } from './package/licences.mjs';
import { ensureBuild } from './setup/built.mjs';
import { ensureElectron, isOfficialRuntime, releaseOf } from './setup/electron-runtime.mjs';
import { findOnPath, isOnPath } from './setup/processes.mjs';
import { SetupError, root, runScript, say } from './setup/project.mjs';
import { ensurePrograms } from './setup/system-packages.mjs';

/**
 * Where Electron did not come from its download server, electron-builder cannot fetch its tools either.
 * @param {string} electron
 */
function offlineConfig(electron) {
  ensurePrograms({ '7zz': '7zip' });
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= findOnPath('7zz');
  return {
    electronDist: releaseOf(electron),
    electronVersion: readFileSync(join(releaseOf(electron), 'version'), 'utf8').trim(),
    /** electron-builder removes Electron's demo app only from a runtime that it fetched. @param {{ appOutDir: string }} context */
    afterExtract: ({ appOutDir }) => rmSync(join(appOutDir, 'resources/default_app.asar'), { force: true }),
  };
}

/** @param {boolean} isOnline */
function defaultTargets(isOnline) {
  if (process.platform !== 'linux') return [];
  if (!isOnline) say('Leaving out the AppImage, whose tools come from the download server.');
  if (!isOnPath('dpkg-deb')) say('Leaving out the .deb, which needs dpkg-deb.');
  return ['tar.gz', ...(isOnline ? ['AppImage'] : []), ...(isOnPath('dpkg-deb') ? ['deb'] : [])];
}

await runScript(async () => {
  await ensureBuild();
  const electron = ensureElectron();
  const isOnline = isOfficialRuntime(electron);
  const args = process.argv.slice(2);
  const arch = /** @type {const} */ (['x64', 'arm64']).find((name) => args.includes(`--${name}`));
  const named = args.filter((arg) => arg !== `--${arch}`);
  const targets = named.length > 0 ? named : defaultTargets(isOnline);
  if (arch && arch !== process.arch && (!isOnline || targets.includes('deb')))
    throw new SetupError(
      `A package for ${arch} needs Electron's download server, and cannot be a .deb. Name its targets.`,
    );
  const config = {
    extends: join(root, 'electron-builder.yml'),
    ...binaryHooks,
    ...(isOnline ? {} : offlineConfig(electron)),
  };

  writeLicences();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  // The default level takes minutes over the tar.gz, for a few per cent.
  if (process.platform === 'linux') process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  const { Arch, Platform, build } = await import('electron-builder');
  const builderTargets = [...new Set(targets.map((target) => (target === 'deb' ? 'dir' : target)))];
  await build({
    projectDir: root,
    config,
    targets: Platform.current().createTarget(builderTargets, ...(arch ? [Arch[arch]] : [])),
  });
  if (targets.includes('deb')) {
    say('Building the .deb…');
    const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
    buildDebianPackage(join(root, 'dist', unpacked));
  }
});
