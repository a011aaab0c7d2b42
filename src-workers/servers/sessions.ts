// The servers that the user has asked for. No other is ever connected to, and one that breaks is connected again.
import type { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { addressOf, notConnected, serverOf } from '@shared/servers/address';
import { Connection } from './connection';
import { type User, forgetForNow } from './secrets';
import { isBreak, unlessRefused } from './refusals';
import { Session } from './session';
import { accountOf } from './sign-in';
import { settingsFor } from './ssh-config';

/** Files travel on a channel of their own, so that a pane is not kept waiting behind them. */
export type Lane = 'pane' | 'job';

interface Open {
  readonly connection: Connection;
  readonly pane: Session;
  job?: Promise<Session>;
}

interface Server {
  readonly keyFile?: string;
  readonly aborter: AbortController;
  /** Temporary files that could not be removed when the connection broke. */
  readonly orphans: string[];
  open?: Promise<Open>;
  hasConnected?: boolean;
  /** How many wait for the first connection. */
  waiting: number;
}

export class Sessions {
  private readonly servers = new Map<string, Server>();

  constructor(private readonly user: User) {}

  /** A first attempt ends once nobody waits for it. */
  async connect(path: string, keyFile: string | undefined, signal: AbortSignal): Promise<void> {
    const name = serverOf(path) ?? path;
    const server = this.servers.get(name) ?? {
      keyFile,
      aborter: new AbortController(),
      orphans: [],
      waiting: 0,
    };
    this.servers.set(name, server);
    server.waiting++;
    const leave = () =>
      --server.waiting === 0 && !server.hasConnected && this.drop(name, new CancelledError());
    signal.addEventListener('abort', leave);
    try {
      await this.of(path, 'pane');
    } finally {
      signal.removeEventListener('abort', leave);
      if (!signal.aborted) server.waiting--;
    }
  }

  disconnect(path: string): void {
    this.drop(serverOf(path) ?? path, notConnected(path));
    forgetForNow(accountOf(settingsFor(addressOf(path))));
  }

  async of(path: string, lane: Lane): Promise<Session> {
    const name = serverOf(path) ?? path;
    const server = this.servers.get(name);
    if (!server) throw notConnected(path);
    const open = await (server.open ??= this.open(name, server));
    if (lane === 'pane') return open.pane;
    // Some servers allow one channel only.
    return (open.job ??= unlessRefused(Session.open(open.connection)).then((own) => own ?? open.pane));
  }

  removeLater(path: string): void {
    this.servers.get(serverOf(path) ?? path)?.orphans.push(path);
  }

  private drop(name: string, reason: UserError): void {
    this.servers.get(name)?.aborter.abort(reason);
    this.servers.delete(name);
  }

  private async open(name: string, server: Server): Promise<Open> {
    try {
      const connection = await Connection.open(name, this.user, server.aborter.signal, server.keyFile);
      const pane = await Session.open(connection);
      connection.ended.addEventListener('abort', () => (server.open = undefined));
      connection.ended.throwIfAborted();
      server.hasConnected = true;
      for (const path of server.orphans.splice(0)) pane.remove(path, false).catch(() => {});
      return { connection, pane };
    } catch (error) {
      server.open = undefined;
      // Only an outage is tried again unasked. A refusal repeated would lock the account.
      if ((!server.hasConnected || !isBreak(error)) && this.servers.get(name) === server)
        this.drop(name, notConnected(name));
      throw error;
    }
  }
}
