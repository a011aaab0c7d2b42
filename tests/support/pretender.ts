// A server on loopback for what OpenSSH will not do: ask questions without PAM, and list names that no disk has.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import ssh2, { type SFTPWrapper } from 'ssh2';
import { onTestFinished } from 'vitest';

const { STATUS_CODE: status } = ssh2.utils.sftp;
const content = Buffer.from('planted');

type Name = string | { folder: string };

/** Every folder holds `names`. Those that end in "dir" are folders too. Folders are empty unless `isEndless`. */
function serveNames(sftp: SFTPWrapper, names: Name[], isEndless: boolean) {
  const attrsOf = (path: string) => ({
    mode: path.endsWith('dir') || path === '/' ? 0o40755 : 0o100644,
    size: content.length,
    atime: 1e9,
    mtime: 1e9,
  });
  const unread = new Set<string>();
  let count = 0;
  const handleFor = (path: string) => Buffer.from(`${count++} ${path.slice(-20)}`);
  for (const request of ['STAT', 'LSTAT', 'FSTAT'])
    sftp.on(request, (id, path) => sftp.attrs(id, attrsOf(String(path))));
  sftp
    .on('REALPATH', (id, path) => sftp.name(id, [{ filename: path === '.' ? '/' : path }]))
    .on('OPEN', (id, path) => sftp.handle(id, handleFor(path)))
    .on('OPENDIR', (id, path) => {
      const handle = handleFor(path);
      if (isEndless || path === '/dir') unread.add(String(handle));
      sftp.handle(id, handle);
    })
    .on('READDIR', (id, handle) =>
      unread.delete(String(handle))
        ? sftp.name(
            id,
            names.map((name) => ({
              filename: name.folder ?? name,
              attrs: attrsOf(name.folder ? '/' : name),
            })),
          )
        : sftp.status(id, status.EOF),
    )
    .on('READ', (id, _handle, offset) => (offset > 0 ? sftp.status(id, status.EOF) : sftp.data(id, content)))
    .on('CLOSE', (id) => sftp.status(id, status.OK));
}

/** Gives its port. Each of `rounds` is a question and its answer. */
export async function startPretender(
  hostKey: string,
  { rounds = [] as string[][], names = [] as Name[], isEndless = false },
) {
  const server = new ssh2.Server({ hostKeys: [readFileSync(hostKey)] }, (client) => {
    let passed = 0;
    client.setNoDelay(true).on('error', () => {});
    client.on('authentication', (attempt) => {
      const ask = () =>
        attempt.prompt([{ prompt: rounds[passed][0], echo: false }], ([answer]) => {
          if (answer !== rounds[passed][1]) return attempt.reject(['keyboard-interactive']);
          return ++passed === rounds.length ? attempt.accept() : ask();
        });
      if (rounds.length === 0) attempt.accept();
      else if (attempt.method === 'keyboard-interactive') ask();
      else attempt.reject(['keyboard-interactive']);
    });
    client.on('session', (accept) => accept().on('sftp', (open) => serveNames(open(), names, isEndless)));
  });
  server.listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}
