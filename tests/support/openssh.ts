// Debian's OpenSSH server and GNOME's keyring, unpacked into the tool cache and never installed.
import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ensurePrograms, unpackPackages } from '../../scripts/setup/system-packages.mjs';

export const canServe = process.platform === 'linux';
export const password = 'correct horse';

const packages = [
  'openssh-server',
  'openssh-sftp-server',
  'libwrap0',
  'libnss-wrapper',
  'gnome-keyring',
  'libgck-1-0',
  'libgcr-base-3-1',
];

export function ensureOpenSsh() {
  ensurePrograms({
    'ssh-keygen': 'openssh-client',
    openssl: 'openssl',
    'dbus-daemon': 'dbus-daemon',
    'dbus-send': 'dbus-bin',
  });
  const folder = unpackPackages('servers', packages);
  const libraries = readdirSync(`${folder}/usr/lib`).find((name) => name.endsWith('-linux-gnu'));
  return {
    folder,
    env: { LD_LIBRARY_PATH: `${folder}/usr/lib/${libraries}:${folder}/usr/lib/${libraries}/gnome-keyring` },
  };
}

/** Gives the public half. */
export function makeKey(path: string, { type = 'ed25519', passphrase = '', options = [] as string[] } = {}) {
  execFileSync('ssh-keygen', [
    '-q',
    '-t',
    type,
    '-a',
    '1',
    '-N',
    passphrase,
    '-C',
    '',
    '-f',
    path,
    ...options,
  ]);
  return readFileSync(`${path}.pub`, 'utf8').trim();
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function says(child: ChildProcess, stream: 'stdout' | 'stderr', words: RegExp) {
  return new Promise<string>((resolve, reject) => {
    let output = '';
    child[stream].on(
      'data',
      (text) => output.length < 10_000 && words.test((output += text)) && resolve(output),
    );
    child.on('error', reject).on('exit', () => reject(new Error(`It ended, having said: ${output}`)));
  });
}

/**
 * Starts a server on loopback, with its keys and accounts in `folder`. Its one user, "guest", is whoever runs the tests,
 * and has `folder`/home as home. `denies` names requests that it neither offers nor serves.
 */
export async function startSshd(folder: string, { denies = '', settings = [] as string[] } = {}) {
  const tools = ensureOpenSsh();
  const home = join(folder, 'home');
  mkdirSync(home, { recursive: true });
  const hostKeys = ['ed25519', 'ecdsa'].map((type) => makeKey(`${folder}/host-${type}`, { type }));
  const keyFile = `${folder}/guest-key`;
  writeFileSync(`${folder}/authorized`, `${makeKey(keyFile)}\n`);
  const hash = execFileSync('openssl', ['passwd', '-6', '-stdin'], {
    input: password,
    encoding: 'utf8',
  }).trim();
  const [uid, gid] = [process.getuid(), process.getgid()];
  writeFileSync(
    `${folder}/passwd`,
    `guest:${hash}:${uid}:${gid}::${home}:/bin/sh\nsshd:*:65534:65534::/:/bin/false\n`,
  );
  writeFileSync(`${folder}/group`, `guests:x:${gid}:\n`);
  // As root it shuts its first process up in this empty folder.
  if (uid === 0) mkdirSync('/run/sshd', { recursive: true, mode: 0o755 });
  const port = await freePort();
  // From version 9.8 it is several programs.
  const parts = Object.entries({ SshdSessionPath: 'sshd-session', SshdAuthPath: 'sshd-auth' })
    .map(([setting, name]) => [setting, `${tools.folder}/usr/lib/openssh/${name}`])
    .flatMap(([setting, path]) => (existsSync(path) ? [`${setting} ${path}`, 'PerSourcePenalties no'] : []));
  const env = {
    ...tools.env,
    LD_PRELOAD: 'libnss_wrapper.so',
    NSS_WRAPPER_PASSWD: `${folder}/passwd`,
    NSS_WRAPPER_GROUP: `${folder}/group`,
  };
  const assignments = Object.entries(env).map(([name, value]) => `"${name}=${value}"`);
  const config = [
    ...settings,
    ...parts,
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey ${folder}/host-ed25519`,
    `HostKey ${folder}/host-ecdsa`,
    `AuthorizedKeysFile ${folder}/authorized`,
    // Not internal-sftp: sshd closes the files of nss_wrapper, which then rewinds the folder that got such a number.
    `Subsystem sftp ${tools.folder}/usr/lib/openssh/sftp-server ${denies && `-P ${denies}`}`,
    `SetEnv ${assignments.join(' ')}`,
    'PidFile none',
    'StrictModes no',
    'UsePAM no',
    'PermitRootLogin yes',
    'KbdInteractiveAuthentication no',
  ];
  writeFileSync(`${folder}/sshd_config`, `${config.join('\n')}\n`);
  const sshd = spawn(`${tools.folder}/usr/sbin/sshd`, ['-D', '-e', '-f', `${folder}/sshd_config`], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await says(sshd, 'stderr', /Server listening/);
  return { port, home, keyFile, hostKeys, authorized: `${folder}/authorized`, stop: () => void sshd.kill() };
}

export type Sshd = Awaited<ReturnType<typeof startSshd>>;

/** Makes `home` that of a user who reaches these ports by their aliases, knows their key, and has one that they take. */
export function trustFrom(
  home: string,
  aliases: Record<string, Pick<Sshd, 'port' | 'hostKeys' | 'keyFile'>>,
  settings = '',
) {
  const servers = Object.entries(aliases);
  mkdirSync(`${home}/.ssh`, { recursive: true });
  const hosts = servers.map(
    ([alias, { port, keyFile }]) =>
      `Host ${alias}\n HostName 127.0.0.1\n Port ${port}\n User guest\n IdentityFile ${keyFile}\n`,
  );
  writeFileSync(`${home}/.ssh/config`, `${settings}\n${hosts.join('')}`);
  writeFileSync(
    `${home}/.ssh/known_hosts`,
    servers.map(([, { port, hostKeys }]) => `[127.0.0.1]:${port} ${hostKeys[0]}\n`).join(''),
  );
}

/** A session bus of the test's own, with an unlocked keyring that keeps its files in `folder`. */
export async function startKeyring(folder: string) {
  const tools = ensureOpenSsh();
  const address = `unix:path=${folder}/bus`;
  const policy =
    '<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>';
  writeFileSync(
    `${folder}/bus.conf`,
    `<busconfig><type>session</type><listen>${address}</listen>${policy}</busconfig>`,
  );
  const bus = spawn('dbus-daemon', [`--config-file=${folder}/bus.conf`, '--print-address']);
  await says(bus, 'stdout', /unix:/);
  const env = { ...tools.env, HOME: folder, XDG_RUNTIME_DIR: folder, DBUS_SESSION_BUS_ADDRESS: address };
  const keyring = spawn(
    `${tools.folder}/usr/bin/gnome-keyring-daemon`,
    ['--foreground', '--unlock', '--components=secrets'],
    { env },
  );
  keyring.stdin.end('unlock');
  const question = [
    `--bus=${address}`,
    '--print-reply',
    '--dest=org.freedesktop.DBus',
    '/',
    'org.freedesktop.DBus.ListNames',
  ];
  const listNames = () => promisify(execFile)('dbus-send', question);
  while (keyring.exitCode === null && !(await listNames()).stdout.includes('org.freedesktop.secrets'));
  return {
    env: { DBUS_SESSION_BUS_ADDRESS: address },
    stop: () => [keyring, bus].forEach((child) => child.kill()),
  };
}
