// Stands in where the native part cannot load. Callers take their slower ways around what it refuses.
import { spawnSync } from 'node:child_process';
import { type SystemCalls, callError } from './calls';

/** Listed in the place of whatever attributes a file may have. */
export const unreadName = 'unread';

const aclName = 'access control list';

function refuse(name: string) {
  return (entry: string | { path: string }): never => {
    throw callError('ENOSYS', name, typeof entry === 'string' ? entry : entry.path);
  };
}

/** POSIX has `ls` mark a file that has an ACL. Where it cannot tell, there may be one. */
function mayHaveAcl(descriptor: number): boolean {
  if (process.platform === 'win32') return false;
  const { status, stdout } = spawnSync('ls', ['-ldLn', '/dev/fd/0'], {
    stdio: [descriptor, 'pipe', 'ignore'],
    encoding: 'latin1',
  });
  return status !== 0 || stdout[10] === '+';
}

export const portableCalls: SystemCalls = {
  aclName,
  renameNoReplace: refuse('rename'),
  exchange: refuse('exchange'),
  refresh: refuse('statx'),
  flushDisk: refuse('syncfs'),
  expectRead: refuse('fadvise'),
  listExtended: ({ descriptor }) => (mayHaveAcl(descriptor) ? [unreadName, aclName] : [unreadName]),
  readExtended: refuse('getxattr'),
  writeExtended: refuse('setxattr'),
  removeExtended: refuse('removexattr'),
  flagsOf: refuse('flags'),
  flagsIn: refuse('flags'),
  linkKind: refuse('readlink'),
  isHeld: refuse('open'),
  recycle: refuse('recycle'),
  birthOf: () => refuse('process')(''),
  exit: () => process.kill(process.pid, 'SIGKILL'),
};
