import { userInfo } from 'node:os';
import { codeOf } from '../disk/errors';
import { fs } from '../disk/fs';

/** Node has no getpwuid, so names come from the account files. An id that is not there shows as its number. */
function namesFrom(file: string, known: () => [number, string][]): (id: number) => string {
  let names: Map<number, string> | undefined;
  const read = () => {
    try {
      const rows = fs.readFileSync(file, 'utf8').split('\n');
      return rows.map((row) => row.split(':')).map(([name = '', , id]) => [Number(id), name] as const);
    } catch (error) {
      if (codeOf(error) === 'not-found' || codeOf(error) === 'denied') return [];
      throw error;
    }
  };
  return (id) => {
    if (process.platform === 'win32') return '';
    names ??= new Map([...read().toReversed(), ...known()]);
    return names.get(id) ?? String(id);
  };
}

/** On macOS and with directory services the user's own account is not in the file. */
function currentUser(): [number, string][] {
  try {
    const { uid, username } = userInfo();
    return [[uid, username]];
  } catch {
    // A process can run under an id that has no account, and so no name.
    return [];
  }
}

export const userName = namesFrom('/etc/passwd', currentUser);
export const groupName = namesFrom('/etc/group', () => []);
