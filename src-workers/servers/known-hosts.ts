// OpenSSH's known_hosts, as sshd(8) describes it. The SSH library has no reader for it.
import { createHash, createHmac, randomBytes } from 'node:crypto';
import { dirname } from 'node:path';
import { glob } from 'ssh-config';
import { UserError } from '@shared/failure';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { type HostSettings, readIfThere } from './ssh-config';

interface KnownKey {
  readonly type: string;
  readonly key: Buffer;
  readonly isRevoked: boolean;
  readonly file: string;
  readonly line: number;
}

const hashed = (name: string, salt: Buffer) =>
  `|1|${salt.toString('base64')}|${createHmac('sha1', salt).update(name).digest('base64')}`;

function isAbout(hosts: string, name: string): boolean {
  if (!hosts.startsWith('|1|')) return glob(hosts.toLowerCase(), name.toLowerCase());
  return hosts === hashed(name, Buffer.from(hosts.split('|')[2] ?? '', 'base64'));
}

export const typeOfKey = (key: Buffer) => key.toString('latin1', 4, 4 + key.readUInt32BE(0));

/** As `ssh-keygen -l` shows it. */
export const fingerprintOfKey = (key: Buffer) =>
  `SHA256:${createHash('sha256').update(key).digest('base64').replaceAll('=', '')}`;

/** What the files say of one host. */
export class KnownHost {
  private readonly keys: KnownKey[];

  constructor(private readonly settings: HostSettings) {
    this.keys = settings.knownHostsFiles.flatMap((file) =>
      readIfThere(file)
        .split(/\r\n?|\n/)
        .flatMap((text, index) => {
          const [, marker, hosts = '', type = '', key] =
            /^\s*(@\S+\s+)?([^\s#]\S*)\s+(\S+)\s+(\S+)/.exec(text) ?? [];
          const isRevoked = marker?.trim() === '@revoked';
          // The library cannot check a certificate, so an authority vouches for nothing.
          if (!key || (marker && !isRevoked) || !isAbout(hosts, settings.knownAs)) return [];
          return { type, key: Buffer.from(key, 'base64'), isRevoked, file, line: index + 1 };
        }),
    );
  }

  /** A server has several keys, and must be asked for one that is on file. */
  knowsAlgorithm(algorithm: string): boolean {
    const type = algorithm.startsWith('rsa-sha2-') ? 'ssh-rsa' : algorithm;
    return this.keys.some((known) => known.type === type && !known.isRevoked);
  }

  /** False for a host that has no key on file. Throws a UserError for a key that has changed or is revoked. */
  vouchesFor(key: Buffer): boolean {
    const { knownAs, host } = this.settings;
    const same = this.keys.filter((known) => known.key.equals(key));
    const revoked = same.find(({ isRevoked }) => isRevoked);
    if (revoked)
      throw new UserError(
        'denied',
        `The key of ${host} is revoked in line ${revoked.line} of ${revoked.file}.`,
      );
    const other = this.keys.find(({ isRevoked }) => !isRevoked);
    if (same.length > 0 || !other) return same.length > 0;
    throw new UserError(
      'denied',
      `The key of ${host} has changed, so Twindeck did not connect: someone may be posing as the server. It is now ` +
        `${fingerprintOfKey(key)}, which is not the one in line ${other.line} of ${other.file}. If the server's ` +
        `owner confirms the new key, remove the old one with: ssh-keygen -R "${knownAs}"`,
    );
  }

  trust(key: Buffer): void {
    const { knownAs, hashesHosts, knownHostsFiles } = this.settings;
    const [file = ''] = knownHostsFiles;
    const start = /[^\n]$/.test(readIfThere(file)) ? '\n' : '';
    const name = hashesHosts ? hashed(knownAs, randomBytes(20)) : knownAs;
    try {
      fs.mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      fs.appendFileSync(file, `${start}${name} ${typeOfKey(key)} ${key.toString('base64')}\n`, {
        mode: 0o600,
      });
    } catch (error) {
      throw diskError(error, 'write to', file);
    }
  }
}
