// For unit tests: one OpenSSH server for a whole file, and a new name and line to it for each test.
import { mkdtempSync } from 'node:fs';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { askServer } from '@main/servers/process';
import { setServerUser } from '@main/servers/user';
import type { SignInAnswer, SignInQuestion } from '@shared/servers/sign-in';
import { makeTemporaryFolder, removeFolder, writeTree } from './folders';
import { type Sshd, canServe, startSshd, trustFrom } from './openssh';
import { wireTo } from './wire';

/** The servers' process starts once for a file of tests, and takes its home folder from this one's. */
export function withServers(options: Record<string, Parameters<typeof startSshd>[1]> = {}) {
  const folder = makeTemporaryFolder();
  const home = `${folder}/user`;
  const started: Record<string, Sshd> = {};
  const aliases: Parameters<typeof trustFrom>[1] = {};
  const user = {
    asked: [] as SignInQuestion[],
    warnings: [] as string[],
    answer: (_question: SignInQuestion): SignInAnswer | undefined => undefined,
  };
  beforeAll(async () => {
    if (!canServe) return;
    process.env.HOME = home;
    process.env.SSH_AUTH_SOCK = `${folder}/agent`;
    process.env.DBUS_SESSION_BUS_ADDRESS = `unix:path=${folder}/bus`;
    for (const [name, how] of Object.entries({ plain: {}, ...options }))
      started[name] = await startSshd(`${folder}/${name}`, how);
    const ask = async (question: SignInQuestion) => (user.asked.push(question), user.answer(question));
    setServerUser(async () => ({ ask, warn: (message) => user.warnings.push(message), saved: () => [] }));
  });
  afterAll(() => {
    for (const sshd of Object.values(started)) sshd.stop();
    removeFolder(folder);
  });

  /** A folder with these files: `disk` is its path here, and `url` on the server. */
  async function serve(
    files: Record<string, string | Uint8Array> = {},
    { kind = 'plain', settings = '', port = 0 } = {},
  ) {
    const sshd = started[kind];
    const wire = await wireTo(port || sshd.port);
    const alias = `server${Object.keys(aliases).length}`;
    aliases[alias] = { ...sshd, port: wire.port };
    trustFrom(home, aliases, settings);
    Object.assign(user, { asked: [], warnings: [], answer: () => undefined });
    const root = `sftp://${alias}`;
    onTestFinished(async () => {
      wire.stop();
      trustFrom(home, aliases);
      await askServer('disconnect', root);
    });
    const disk = writeTree(mkdtempSync(`${sshd.home}/t`), files);
    return { sshd, wire, alias, root, disk, url: root + disk };
  }
  return { folder, home, user, serve };
}
