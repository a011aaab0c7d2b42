import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync } from 'node:fs';

/**
 * Mounts a FUSE file system whose server never answers, so that every call into `folder` hangs, as on a lost
 * network share. Gives the function that removes it, or undefined where mounting is not allowed.
 */
export function mountDead(folder: string) {
  let device: number;
  try {
    device = openSync('/dev/fuse', 'r+');
  } catch {
    return undefined;
  }
  mkdirSync(folder, { recursive: true });
  const options = `fd=3,rootmode=40000,user_id=${process.getuid?.()},group_id=${process.getgid?.()}`;
  const { status } = spawnSync('mount', ['-i', '-n', '-c', '-t', 'fuse', '-o', options, 'dead', folder], {
    stdio: ['ignore', 'ignore', 'ignore', device],
  });
  if (status !== 0) return void closeSync(device);
  return () => {
    closeSync(device);
    spawnSync('umount', ['-l', '-c', folder]);
  };
}
