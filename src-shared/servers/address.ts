// A path on a server is written sftp://[USER@]HOST[:PORT]/PATH. Nothing in it is escaped, and /~ is the home folder.
import { UserError } from '../failure';

const scheme = 'sftp://';

export const isServerPath = (path: string): boolean => /^sftp:\/\//i.test(path);

/** "sftp://user@host:22", which names one connection. Undefined for a path that is not on a server. */
export function serverOf(path: string): string | undefined {
  if (!isServerPath(path)) return undefined;
  const end = path.indexOf('/', scheme.length);
  return scheme + path.slice(scheme.length, end < 0 ? undefined : end);
}

/** As the server knows it. */
export const pathOnServer = (path: string): string => path.slice(serverOf(path)?.length) || '/~';

/** "user@host", for sentences. */
export const serverName = (path: string): string => serverOf(path)?.slice(scheme.length) ?? path;

/** A password may have a slash in it, and then stands where a port would. */
export const holdsPassword = (path: string): boolean =>
  /^sftp:\/\/[^/:[]*:(?:[^/]*@|(?!\d*\/).*@)/is.test(path);

export interface ServerAddress {
  readonly user?: string;
  /** A host's name, its number, or an alias from the SSH configuration. */
  readonly host: string;
  readonly port?: number;
}

/** Throws a UserError, which never repeats a password. */
export function addressOf(path: string): ServerAddress {
  const name = serverName(path);
  const [, user, number, host = number, port] =
    /^(?:(.+)@)?(?:\[([\da-f:.%\w]+)\]|([\p{L}\p{N}_][\p{L}\p{N}_.+-]*))(?::(\d{1,5}))?$/iu.exec(name) ?? [];
  if (holdsPassword(path))
    throw new UserError('bad-input', 'Leave the password out of the address. Twindeck asks for it.');
  if (host === undefined || Number(port) < 1 || Number(port) > 65_535)
    throw new UserError('bad-input', `“${name}” names no server. Write sftp://user@host/folder.`);
  return { user, host, port: port === undefined ? undefined : Number(port) };
}

export function serverAt({ user, host, port }: ServerAddress): string {
  const name = host.includes(':') ? `[${host}]` : host;
  return `${scheme}${user ? `${user}@` : ''}${name}${port ? `:${port}` : ''}`;
}

export const noUndo = 'A server has no trash, and what is done there cannot be undone.';
export const noTrashThere = 'A server has no trash.';

export const notConnected = (path: string) =>
  new UserError('not-connected', `Twindeck is not connected to ${serverName(path)}.`, serverOf(path));
