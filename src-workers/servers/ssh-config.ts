// What ~/.ssh/config says about a host.
import { homedir, userInfo } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import SSHConfig, { LineType, glob } from 'ssh-config';
import { UserError, couldNot } from '@shared/failure';
import type { ServerAddress } from '@shared/servers/address';
import { diskError, tolerating } from '../disk/errors';
import { fs } from '../disk/fs';
import { decodeText } from '../text/decode-text';

export interface HostSettings {
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly keyFiles: readonly string[];
  /** Of the agent's keys, only those of `keyFiles` are offered. */
  readonly usesOnlyKeyFiles: boolean;
  readonly agent?: string;
  /** The name that its key is filed under. */
  readonly knownAs: string;
  /** A new key goes into the first. */
  readonly knownHostsFiles: readonly string[];
  readonly hashesHosts: boolean;
  readonly refusesNewKeys: boolean;
  /** The hosts to go through, nearest first, each as [USER@]HOST[:PORT]. */
  readonly jumps: readonly string[];
  readonly connectMs: number;
  readonly aliveIntervalMs: number;
  readonly aliveCount: number;
}

const maxIncludeDepth = 16;
const usualKeys = ['id_ed25519', 'id_ecdsa', 'id_rsa'];
const systemFolder = process.platform === 'win32' ? join(process.env.ProgramData ?? '', 'ssh') : '/etc/ssh';
const systemAgent = process.platform === 'win32' ? String.raw`\\.\pipe\openssh-ssh-agent` : undefined;

const sshFolder = () => join(homedir(), '.ssh');
export const withHome = (path: string) => path.replace(/^~(?=$|[\\/])/, () => homedir());

/** Empty if there is no such file. */
export function readIfThere(path: string): string {
  try {
    return tolerating(['ENOENT', 'ENOTDIR'], () => decodeText(fs.readFileSync(path)).text) ?? '';
  } catch (error) {
    throw diskError(error, 'read', path);
  }
}

function filesLike(pattern: string): string[] {
  if (!/[*?]/.test(pattern)) return [pattern];
  return filesLike(dirname(pattern)).flatMap((folder) =>
    (tolerating(['ENOENT', 'ENOTDIR'], () => fs.readdirSync(folder)) ?? [])
      .filter((name) => !name.startsWith('.') && glob([basename(pattern)], name))
      .toSorted()
      .map((name) => join(folder, name)),
  );
}

/** The library leaves Include alone. After an included file, the section that included it goes on. */
function linesOf(path: string, outer = 'Host *', depth = 0): string[] {
  if (depth > maxIncludeDepth) throw couldNot('bad-input', 'read', path, 'its Include lines form a loop');
  let section = outer;
  return readIfThere(path)
    .split(/\r\n?|\n/)
    .flatMap((line) => {
      if (/^\s*(host|match)[\s=]/i.test(line)) section = line;
      const patterns = /^\s*include[\s=]+(.*)/i.exec(line)?.[1]?.match(/"[^"]*"|\S+/g);
      if (!patterns) return line;
      return patterns
        .flatMap((pattern) => filesLike(resolve(sshFolder(), withHome(pattern.replaceAll('"', '')))))
        .flatMap((file) => [...linesOf(file, section, depth + 1), section]);
    });
}

function readConfig(): SSHConfig {
  const path = join(sshFolder(), 'config');
  // The library would look names up by running a program.
  const lines = linesOf(path).filter((line) => !/^\s*canonical/i.test(line));
  try {
    return SSHConfig.parse(lines.join('\n'));
  } catch (error) {
    throw couldNot('bad-input', 'read', path, (error as Error).message);
  }
}

/** Those that name one host each. */
export function configuredHosts(): string[] {
  const names = [...readConfig()].flatMap((line) => {
    if (line.type !== LineType.DIRECTIVE || line.param.toLowerCase() !== 'host') return [];
    return typeof line.value === 'string' ? [line.value] : line.value.map(({ val }) => val);
  });
  return [...new Set(names.filter((name) => !/[*?!]/.test(name)))];
}

export function settingsFor(address: ServerAddress, keyFile?: string): HostSettings {
  const config = readConfig().compute(
    { Host: address.host, User: address.user },
    { ignoreCase: true, matchExec: false },
  );
  const all = (name: string) => [config[name] ?? []].flat();
  const one = (name: string) => all(name).find((value) => value.toLowerCase() !== 'none');
  const isOn = (name: string) => /^(yes|true)$/i.test(one(name) ?? '');
  if (one('proxycommand') && !one('proxyjump'))
    throw new UserError(
      'bad-input',
      `The SSH configuration reaches ${address.host} by a ProxyCommand, which Twindeck does not run. Use ProxyJump.`,
    );
  const host = one('hostname')?.replaceAll('%h', address.host) ?? address.host;
  const port = address.port ?? Number(one('port') ?? 22);
  const user = address.user ?? one('user') ?? userInfo().username;
  const tokens: Record<string, string> = { d: homedir(), h: host, n: address.host, p: `${port}`, r: user };
  const fileAt = (path: string) =>
    withHome(path)
      .replace(/%(.)/g, (_, letter: string) =>
        letter === 'u' ? userInfo().username : (tokens[letter] ?? letter),
      )
      .replace(/\$\{?(\w+)\}?/g, (whole, name: string) => process.env[name] ?? whole);
  const filesOf = (name: string, folder: string, usual: string[]) =>
    config[name] === undefined ? usual.map((file) => join(folder, file)) : all(name).map(fileAt);
  const agent = all('identityagent')[0] ?? 'SSH_AUTH_SOCK';
  return {
    host,
    port,
    user,
    keyFiles: [...(keyFile ? [withHome(keyFile)] : []), ...filesOf('identityfile', sshFolder(), usualKeys)],
    usesOnlyKeyFiles: isOn('identitiesonly'),
    agent:
      agent === 'SSH_AUTH_SOCK'
        ? process.env[agent] || systemAgent
        : agent === 'none'
          ? undefined
          : fileAt(agent),
    knownAs: one('hostkeyalias') ?? (port === 22 ? host : `[${host}]:${port}`).toLowerCase(),
    knownHostsFiles: [
      ...filesOf('userknownhostsfile', sshFolder(), ['known_hosts', 'known_hosts2']),
      ...filesOf('globalknownhostsfile', systemFolder, ['ssh_known_hosts']),
    ],
    hashesHosts: isOn('hashknownhosts'),
    refusesNewKeys: isOn('stricthostkeychecking'),
    jumps: one('proxyjump')?.split(',') ?? [],
    connectMs: 1000 * (Number(one('connecttimeout')) || 20),
    aliveIntervalMs: 1000 * (Number(one('serveraliveinterval')) || 10),
    aliveCount: Number(one('serveralivecountmax')) || 3,
  };
}
