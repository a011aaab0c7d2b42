// Archives made by the programs that people make them with.
import { execFileSync } from 'node:child_process';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';

export function ensureArchivers() {
  ensurePrograms({
    zip: 'zip',
    unzip: 'unzip',
    bzip2: 'bzip2',
    xz: 'xz-utils',
    zstd: 'zstd',
    '7zz': '7zip',
    python3: 'python3',
  });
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

const listing = `
import json, sys, zipfile
zip = zipfile.ZipFile(sys.argv[1])
zip.setpassword(sys.argv[2].encode())
print(json.dumps({name: zip.read(name).decode(errors='replace') for name in zip.namelist()}))`;

/** A zip's content by name, as Python reads it. Throws unless unzip and 7-Zip accept it too. */
export function checkedZip(path: string, password = '') {
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C.UTF-8' },
      maxBuffer: 2 ** 28,
    });
  const content: Record<string, string> = JSON.parse(run('python3', '-c', listing, path, password));
  // unzip calls any empty zip an error.
  if (Object.keys(content).length > 0) run('unzip', '-tqq', '-P', password, path);
  const verdict = run('7zz', 't', `-p${password || ' '}`, path);
  if (/warning/i.test(verdict)) throw new Error(verdict);
  return content;
}
