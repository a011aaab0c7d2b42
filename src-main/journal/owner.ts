// Whether the process that opened a turn of the journal is still there. Its number alone does not tell: after a
// restart, another process may have it.
import { uptime } from 'node:os';
import { ifPossible } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { system } from '@workers/disk/system/system';
import { type Owner, hasEnded, thisProcess } from '@workers/disk/temporary';

export interface TurnOwner extends Owner {
  /** On Linux: which start of the machine, and whose process numbers. */
  readonly boot?: string;
  readonly space?: string;
  /** On Linux and Windows: when the process began. */
  readonly birth?: string;
  /** Stands in for `boot`. */
  readonly bootMs: number;
}

/** A clock that is set moves the time of the start with it. */
const bootToleranceMs = 3_600_000;
/** A process on another machine or in a container cannot be seen. It counts as gone after this much silence. */
const silenceMs = 86_400_000;

function birthOf(processId: number): string | undefined {
  if (process.platform === 'win32') return ifPossible(() => system().birthOf(processId));
  const stat = ifPossible(() => fs.readFileSync(`/proc/${processId}/stat`, 'latin1'));
  const [state, ...fields] = stat?.slice(stat.lastIndexOf(')') + 2).split(' ') ?? [];
  return state === 'Z' ? 'ended' : fields[18];
}

let own: TurnOwner | undefined;

export function thisOwner(): TurnOwner {
  return (own ??= {
    ...thisProcess,
    bootMs: Math.round(Date.now() - 1000 * uptime()),
    ...(process.platform === 'linux' && {
      boot: ifPossible(() => fs.readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').trim()),
      space: ifPossible(() => fs.readlinkSync('/proc/self/ns/pid')),
    }),
    birth: birthOf(process.pid),
  });
}

export function isAlive(owner: TurnOwner, lastHeardMs: () => number): boolean {
  const me = thisOwner();
  const isSameBoot = me.boot ? owner.boot === me.boot : Math.abs(owner.bootMs - me.bootMs) < bootToleranceMs;
  if (owner.machine === me.machine && !isSameBoot) return false;
  const isInSight = me.boot ? isSameBoot && owner.space === me.space : owner.machine === me.machine;
  if (!isInSight) return Date.now() - lastHeardMs() < silenceMs;
  if (hasEnded(owner.processId)) return false;
  return (birthOf(owner.processId) ?? owner.birth) === owner.birth || owner.birth === undefined;
}
