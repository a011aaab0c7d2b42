// The only way that a connection is opened. It is called for what the user asks for, and never to restore a tab.
import { addressOf, serverOf } from '@shared/servers/address';
import { askServer } from './process';
import { serverUser } from './user';

/** For servers that are not saved, until Twindeck quits. */
export const chosenKeyFiles = new Map<string | undefined, string>();

export async function keyFileFor(path: string): Promise<string | undefined> {
  const saved = (await serverUser()).saved();
  const server = serverOf(path);
  return (
    chosenKeyFiles.get(server) ??
    saved.find((each) => serverOf(each.path) === server && each.keyFile)?.keyFile
  );
}

/** To the server of each of these paths that has one, in turn, since each may have questions. */
export async function connect(paths: readonly string[], signal?: AbortSignal): Promise<void> {
  const servers = new Map(paths.map((path) => [serverOf(path), path]));
  for (const [server, path] of servers) {
    if (server === undefined) continue;
    addressOf(path);
    await askServer('connect', { path: server, keyFile: await keyFileFor(server) }, signal);
  }
}
