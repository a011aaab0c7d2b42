// Archives made by the programs that people make them with.
import { execFileSync } from 'node:child_process';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';

export function ensureArchivers() {
  ensurePrograms({ zip: 'zip', unzip: 'unzip', bzip2: 'bzip2', xz: 'xz-utils', zstd: 'zstd', '7zz': '7zip' });
}

/** Runs a shell script in `folder`, and gives its output. Throws if any command fails. */
export function shell(folder: string, script: string) {
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  return execFileSync('bash', ['-ec', script], { cwd: folder, env, encoding: 'utf8', maxBuffer: 2 ** 26 });
}

/** Changes every `from` in an archive to as many other bytes, to get a name that no archiver would write. */
export function withBytesReplaced(archive: Uint8Array, from: string, to: string | Buffer) {
  const replacement = Buffer.from(to).toString('latin1');
  return Buffer.from(
    Buffer.from(archive)
      .toString('latin1')
      .replaceAll(from, () => replacement),
    'latin1',
  );
}
