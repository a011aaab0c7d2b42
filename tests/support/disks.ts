// The disks that people really have: sticks, Windows partitions and folders that are mounted twice.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { makeTemporaryFolder } from './folders';

export function ensureDiskTools() {
  ensurePrograms({ setfacl: 'acl', setfattr: 'attr' });
  // Only root may mount them, so nobody else is asked to install them.
  if (process.geteuid?.() !== 0) return;
  ensurePrograms({
    bindfs: 'bindfs',
    fusermount3: 'fuse3',
    losetup: 'mount',
    'mkfs.exfat': 'exfatprogs',
    'mount.exfat-fuse': 'exfat-fuse',
    'ntfs-3g': 'ntfs-3g',
  });
}

function run(program: string, ...args: string[]) {
  const { status, stdout } = spawnSync(program, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return status === 0 ? stdout.trim() : undefined;
}

const mounters = {
  /** Ignores case, gives each spelling its own inode, and has no links, modes, attributes or change time. */
  exfat(folder: string, image: string) {
    const device = run('mkfs.exfat', image) !== undefined && run('losetup', '--find', '--show', image);
    if (!device) return undefined;
    const result = run('mount.exfat-fuse', device, folder);
    // A device that is in use goes once it is unmounted.
    run('losetup', '--detach', device);
    return result;
  },
  /** Has hard links, refuses the names that Windows does, and pretends to take modes and ACLs. */
  ntfs: (folder: string, image: string) =>
    run('mkfs.ntfs', '--force', '--quick', image) && run('ntfs-3g', '-o', 'windows_names', image, folder),
};

/** Part of a test's context. */
export interface Mounting {
  skip(note: string): never;
  onTestFinished(tidy: () => void): void;
}

function mounted(context: Mounting, mount: (folder: string, scratch: string) => string | undefined) {
  const scratch = makeTemporaryFolder();
  const folder = `${scratch}/disk`;
  mkdirSync(folder);
  const isMounted = process.platform === 'linux' && mount(folder, scratch) !== undefined;
  context.onTestFinished(() => {
    // Removing a folder that is still mounted would empty what it shows.
    if (!isMounted || run('umount', '--lazy', folder) !== undefined) rmSync(scratch, { recursive: true });
  });
  return isMounted ? folder : context.skip('Mounting is not allowed here.');
}

/** An empty disk until the test ends. The test is skipped where it cannot be mounted. */
export function mountDisk(context: Mounting, kind: keyof typeof mounters, sizeBytes = 64 * 2 ** 20) {
  return mounted(context, (folder, scratch) => {
    writeFileSync(`${scratch}/image`, '');
    truncateSync(`${scratch}/image`, sizeBytes);
    return mounters[kind](folder, `${scratch}/image`);
  });
}

/** A second way to `real`, with another device number, as when one share is mounted twice. */
export function mountAgain(context: Mounting, real: string, ...options: string[]) {
  return mounted(context, (folder) => run('bindfs', ...options, real, folder));
}

export function mountMemory(context: Mounting, sizeBytes: number) {
  return mounted(context, (folder) =>
    run('mount', '-t', 'tmpfs', '-o', `size=${sizeBytes}`, 'tmpfs', folder),
  );
}
