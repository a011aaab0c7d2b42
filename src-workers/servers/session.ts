// One SFTP channel, in Twindeck's terms: whole paths in, facts or a UserError out.
import { posix } from 'node:path';
import type { Attributes, FileEntry, InputAttributes, SFTPWrapper } from 'ssh2';
import { type FailureCode, UserError, couldNot } from '@shared/failure';
import type { DiskSpace } from '@shared/files/listing';
import { pathOnServer, serverName } from '@shared/servers/address';
import { printable } from '@shared/text/format';
import type { Connection } from './connection';
import type { Facts, Listed, OpenFile, OpenMode } from './facts';
import { gatherRequests } from './gather-requests';
import { isMissing, unlessRefused } from './refusals';
import { eachNameOnce } from './repeated-names';

type Done<T> = (error?: (Error & { code?: unknown }) | null, value?: T) => void;

const endOfFile = 1;
/** Version 3 of the protocol, which nearly all servers speak, has only "failure" for most causes. */
const statusWords: Readonly<Record<number, readonly [FailureCode, string]>> = {
  2: ['not-found', 'it does not exist'],
  3: ['denied', 'permission denied'],
  5: ['name-too-long', 'the server does not accept its name'],
  8: ['denied', 'the server does not support that'],
};
const kindOfType: Readonly<Record<number, Facts['kind']>> = { 0: 'file', 4: 'folder', 8: 'file', 10: 'link' };
const openFlags = { read: 'r', new: 'wx', again: 'r+', emptied: 'w+' } as const;
const notUtf8 = 'it is a link to a name that is not UTF-8';
const nearlyFullBytes = 1024 * 1024;

function factsOf({ mode, size = 0, mtime = NaN }: Partial<Attributes>): Facts {
  const kind = kindOfType[(mode ?? 0) >> 12] ?? 'special';
  return {
    kind,
    sizeBytes: kind === 'file' ? size : 0,
    modifiedMs: mtime * 1000,
    mode: mode === undefined ? undefined : mode & 0o7777,
    stamp: kind === 'folder' ? kind : `${size} ${mtime}`,
  };
}

function listedOf({ filename: name, longname, attrs }: FileEntry): Listed {
  const [, owner = attrs.uid?.toString(), group = attrs.gid?.toString()] =
    /^\S{10,11} +\S+ +(\S+) +(\S+)/.exec(longname) ?? [];
  const flaw = /^$|[/\0]/.test(name)
    ? `The server lists “${printable(name)}”, which cannot be a name.`
    : undefined;
  return { ...factsOf(attrs), name, owner, group, flaw };
}

export interface ServerFile extends OpenFile {
  setAttributes(attributes: InputAttributes): Promise<void>;
  flush(): Promise<void>;
}

export class Session {
  private readonly waiting = new Set<(reason: unknown) => void>();
  private home = '/';

  private constructor(
    private readonly connection: Connection,
    private readonly sftp: SFTPWrapper,
  ) {
    gatherRequests(sftp, connection.ended);
    const lose = () => connection.lose();
    sftp.on('error', lose).on('end', lose).on('close', lose);
    connection.ended.addEventListener('abort', () =>
      this.waiting.forEach((reject) => reject(connection.ended.reason)),
    );
  }

  static async open(connection: Connection): Promise<Session> {
    const { server, ended, client } = connection;
    const sftp = await new Promise<SFTPWrapper>((resolve, reject) => {
      ended.throwIfAborted();
      ended.addEventListener('abort', () => reject(ended.reason));
      client.sftp((error, opened) => {
        if (!error) return resolve(opened);
        reject(
          new UserError('denied', `${serverName(server)} let you in, but offers no SFTP (${error.message}).`),
        );
      });
    });
    const session = new Session(connection, sftp);
    session.home =
      (await unlessRefused(session.call<string>('open', server, (done) => sftp.realpath('.', done)))) ?? '/';
    return session;
  }

  /** With the home folder spelt out. */
  whole(path: string): string {
    return this.connection.server + this.own(path);
  }

  async realPath(path: string): Promise<string> {
    const real = await this.call<string>('open', path, (done) => this.sftp.realpath(this.own(path), done));
    return this.connection.server + posix.resolve('/', real);
  }

  /** Undefined if there is nothing. */
  async facts(path: string, followsLink = false): Promise<Facts | undefined> {
    const ask = (done: Done<Attributes>) => this.sftp[followsLink ? 'stat' : 'lstat'](this.own(path), done);
    try {
      return factsOf(await this.call('open', path, ask));
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }

  /** Stops soon after `limit` entries. */
  async list(folder: string, limit: number, signal?: AbortSignal): Promise<Listed[]> {
    const handle = await this.call<Buffer>('open', folder, (done) =>
      this.sftp.opendir(this.own(folder), done),
    );
    const listed: Listed[] = [];
    try {
      // Counting batches too ends a listing that is all "." and "..".
      for (let batches = 0; listed.length <= limit && batches <= limit; batches++) {
        signal?.throwIfAborted();
        const batch = await this.call<FileEntry[] | undefined>('open', folder, (done) =>
          this.sftp.readdir(handle, done),
        );
        if (!batch) break;
        for (const entry of batch) listed.push(await this.checked(folder, listedOf(entry)));
      }
    } finally {
      // Nothing depends on it, so the listing need not wait.
      this.call('open', folder, (done) => this.sftp.close(handle, done)).catch(() => {});
    }
    // Shortening a listing that was cut off would let it pass for the whole.
    return listed.length > limit ? listed : eachNameOnce(listed);
  }

  /** With `isExact`, a target that the library has changed, for not being UTF-8, is refused. */
  async readLink(path: string, isExact = false): Promise<string> {
    const target = await this.call<string>('read', path, (done) => this.sftp.readlink(this.own(path), done));
    if (isExact && target.includes('\uFFFD')) throw couldNot('bad-input', 'read', path, notUtf8);
    return target;
  }

  async makeLink(path: string, target: string): Promise<void> {
    if (/[\udc80-\udcff]/u.test(target)) throw couldNot('bad-input', 'create', path, notUtf8);
    await this.call('create', path, (done) => this.sftp.symlink(target, this.own(path), done));
  }

  makeFolder(path: string, mode?: number): Promise<void> {
    return this.writing('create', path, (done) => this.sftp.mkdir(this.own(path), { mode }, done));
  }

  remove(path: string, isFolder: boolean): Promise<void> {
    return this.call('delete', path, (done) =>
      this.sftp[isFolder ? 'rmdir' : 'unlink'](this.own(path), done),
    );
  }

  /** The protocol has it fail if the name is taken. */
  rename(from: string, to: string): Promise<void> {
    return this.call('rename', from, (done) => this.sftp.rename(this.own(from), this.own(to), done));
  }

  /** In one step, by OpenSSH's posix-rename. */
  renameOver(from: string, to: string): Promise<void> {
    return this.call('replace', to, (done) =>
      this.sftp.ext_openssh_rename(this.own(from), this.own(to), done),
    );
  }

  setAttributes(path: string, attributes: InputAttributes): Promise<void> {
    return this.call('change', path, (done) => this.sftp.setstat(this.own(path), attributes, done));
  }

  /** The numbers of its owner and group. */
  async ownerOf(path: string): Promise<InputAttributes> {
    const { uid, gid } = await this.call<Attributes>('open', path, (done) =>
      this.sftp.stat(this.own(path), done),
    );
    return { uid, gid };
  }

  async space(path: string): Promise<DiskSpace | undefined> {
    const ask = (done: Done<Record<'f_frsize' | 'f_bavail' | 'f_blocks', number>>) =>
      this.sftp.ext_openssh_statvfs(this.own(path), done);
    const disk = await unlessRefused(this.call('open', path, ask));
    return disk?.f_blocks
      ? { freeBytes: disk.f_bavail * disk.f_frsize, totalBytes: disk.f_blocks * disk.f_frsize }
      : undefined;
  }

  async open(path: string, how: OpenMode, mode?: number): Promise<ServerFile> {
    const { sftp } = this;
    const open = (done: Done<Buffer>) => sftp.open(this.own(path), openFlags[how], { mode }, done);
    const handle = await (how === 'read' ? this.call('read', path, open) : this.writing('write', path, open));
    return {
      facts: () => this.call<Attributes>('read', path, (done) => sftp.fstat(handle, done)).then(factsOf),
      read: (into, at) =>
        this.call('read', path, (done) => sftp.read(handle, into, 0, into.length, at, done)),
      write: (bytes, at) =>
        this.writing('write', path, (done) => sftp.write(handle, bytes, 0, bytes.length, at, done)),
      setAttributes: (attributes) =>
        this.call('change', path, (done) => sftp.fsetstat(handle, attributes, done)),
      flush: () => this.writing('write', path, (done) => sftp.ext_openssh_fsync(handle, done)),
      close: () => this.writing('write', path, (done) => sftp.close(handle, done)),
    };
  }

  private own(path: string): string {
    const own = pathOnServer(path);
    return /^\/~(\/|$)/.test(own) ? posix.resolve('/', this.home, `.${own.slice(2)}`) : own;
  }

  /** The library reads names as UTF-8, so one in another encoding comes back changed and leads nowhere. */
  private async checked(folder: string, entry: Listed): Promise<Listed> {
    if (entry.flaw || !entry.name.includes('\uFFFD')) return entry;
    if (await unlessRefused(this.facts(`${folder}/${entry.name}`))) return entry;
    return {
      ...entry,
      flaw: `The name “${entry.name}” is not in UTF-8, so Twindeck cannot reach it on a server.`,
    };
  }

  /** `action` completes "Could not … PATH". The end of a folder gives undefined. */
  private call<T = void>(action: string, path: string, send: (done: Done<T>) => void): Promise<T> {
    const { connection, waiting } = this;
    return new Promise((resolve, reject) => {
      connection.ended.throwIfAborted();
      const refuse = (status: number, said = '') => {
        const [code, words] = statusWords[status] ?? ['other', `the server refused (${said.slice(0, 200)})`];
        reject(couldNot(code, action, path, words));
      };
      try {
        send((error, value) => {
          // The library fails without a status only when the channel is of no more use.
          if (error && typeof error.code !== 'number') return connection.lose();
          waiting.delete(reject);
          if (!error || (error.code === endOfFile && action === 'open')) resolve(value as T);
          else refuse(error.code as number, error.message);
        });
        waiting.add(reject);
      } catch {
        // That is how it tells of an extension that the server lacks.
        refuse(8);
      }
    });
  }

  /** A full disk gives the same "failure" as anything else, so the disk is asked. */
  private async writing<T = void>(action: string, path: string, send: (done: Done<T>) => void): Promise<T> {
    try {
      return await this.call(action, path, send);
    } catch (error) {
      if (!(error instanceof UserError) || error.code !== 'other') throw error;
      const space = await this.space(path.slice(0, path.lastIndexOf('/') + 1));
      if (space && space.freeBytes < nearlyFullBytes)
        throw couldNot('disk-full', action, path, "the server's disk is full");
      throw couldNot(
        'other',
        action,
        path,
        `${error.reason}, as it does when a quota is used up or its disk is read-only`,
      );
    }
  }
}
