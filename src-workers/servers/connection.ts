// One SSH connection: reaching the host, checking its key, signing in, and noticing when it has died.
import { connect as connectSocket } from 'node:net';
import type { Duplex } from 'node:stream';
import ssh2, { type Client, type ServerHostKeyAlgorithm } from 'ssh2';
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { addressOf, serverName } from '@shared/servers/address';
import { systemCode } from '../disk/errors';
import { KnownHost, fingerprintOfKey, typeOfKey } from './known-hosts';
import type { User } from './secrets';
import { SignIn } from './sign-in';
import { type HostSettings, settingsFor } from './ssh-config';

const maxJumps = 8;
const hostKeyAlgorithms: readonly ServerHostKeyAlgorithm[] = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ecdsa-sha2-nistp384',
  'ecdsa-sha2-nistp521',
  'rsa-sha2-512',
  'rsa-sha2-256',
  'ssh-rsa',
];

const networkWords: Readonly<Record<string, string>> = {
  ENOTFOUND: 'no host has that name',
  EAI_AGAIN: 'its name could not be looked up',
  ECONNREFUSED: 'it refuses connections at that port',
  ECONNRESET: 'it hung up',
  EHOSTUNREACH: 'it cannot be reached',
  ENETUNREACH: 'the network cannot be reached',
  ETIMEDOUT: 'it does not answer',
};

function unreachable(server: string, reason: string): UserError {
  return new UserError('disconnected', `Could not connect to ${serverName(server)}: ${reason}.`, server);
}

/** The library writes each packet in three pieces, which would each be a system call and a segment. */
function socketTo({ host, port }: HostSettings): Duplex {
  const socket = connectSocket({ host, port, noDelay: true });
  const write = socket.write.bind(socket);
  socket.write = (bytes: Buffer) => {
    if (socket.writableCorked === 0) {
      socket.cork();
      process.nextTick(() => socket.uncork());
    }
    return write(bytes);
  };
  return socket;
}

export class Connection {
  readonly client: Client = new ssh2.Client();
  private readonly ending = new AbortController();
  /** Aborts, with the reason, when it is over. */
  readonly ended = this.ending.signal;
  private silence?: NodeJS.Timeout;
  private isAsking = false;

  private constructor(
    readonly server: string,
    private readonly settings: HostSettings,
    private readonly socket: Duplex,
  ) {}

  /** Throws a UserError. `signal` ends it, then or later. */
  static async open(server: string, user: User, signal: AbortSignal, keyFile?: string): Promise<Connection> {
    async function reach(target: string, jumps?: readonly string[], depth = 0): Promise<Connection> {
      if (depth > maxJumps)
        throw new UserError('bad-input', `The jumps to ${serverName(server)} form a loop.`);
      const settings = settingsFor(addressOf(target), depth === 0 ? keyFile : undefined);
      const way = jumps?.length ? jumps : settings.jumps;
      const last = way.at(-1)?.replace(/^ssh:\/\//, '');
      const jump =
        last === undefined ? undefined : await reach(`sftp://${last}`, way.slice(0, -1), depth + 1);
      signal.throwIfAborted();
      const socket = jump ? await jump.tunnelTo(target, settings) : socketTo(settings);
      const connection = new Connection(target, settings, socket);
      connection.ended.addEventListener('abort', () => jump?.end(connection.ended.reason));
      jump?.ended.addEventListener('abort', () => connection.end(jump.ended.reason));
      signal.addEventListener('abort', () => connection.end(signal.reason), { signal: connection.ended });
      await connection.begin(user);
      return connection;
    }
    return reach(server);
  }

  end(reason: unknown): void {
    clearTimeout(this.silence);
    this.ending.abort(reason);
    this.socket.destroy();
  }

  lose(): void {
    const reason = `the connection to ${serverName(this.server)} broke`;
    this.end(
      new UserError('disconnected', `The connection to ${serverName(this.server)} broke.`, this.server, {
        reason,
      }),
    );
  }

  tunnelTo(target: string, { host, port }: HostSettings): Promise<Duplex> {
    return new Promise((resolve, reject) =>
      this.client.forwardOut('127.0.0.1', 0, host, port, (error, tunnel) => {
        if (!error) return resolve(tunnel);
        this.lose();
        reject(unreachable(target, `${serverName(this.server)} did not pass the connection on`));
      }),
    );
  }

  /** Any byte counts as an answer: on a slow line the reply to a ping waits behind a file. */
  private allowSilence(limitMs: number, onSilence: () => void): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.isAsking || onSilence(), limitMs);
  }

  private async checkKey(key: Buffer, known: KnownHost, user: User): Promise<true> {
    if (known.vouchesFor(key)) return true;
    const { server } = this;
    const { host, refusesNewKeys } = this.settings;
    const fingerprint = fingerprintOfKey(key);
    if (refusesNewKeys)
      throw new UserError(
        'denied',
        `The key of ${host} is not known (${fingerprint}), and the SSH configuration sets StrictHostKeyChecking.`,
      );
    const question = { kind: 'host-key', server, host, keyType: typeOfKey(key), fingerprint } as const;
    if (!(await user.ask(question, this.ended))) throw new CancelledError();
    known.trust(key);
    return true;
  }

  private async begin({ ask, warn }: User): Promise<void> {
    const { client, server, settings, socket, ended } = this;
    const fail = (error: unknown) => this.end(error);
    const user: User = {
      warn,
      ask: (question, signal) => {
        this.isAsking = true;
        return ask(question, signal).finally(() => {
          this.isAsking = false;
          if (!ended.aborted) this.silence?.refresh();
        });
      },
    };
    const signIn = new SignIn(server, settings, user, ended, fail);
    let isReady = false;
    let acceptedKey: Buffer | undefined;
    const onTrouble = (error?: Error & { level?: string; code?: unknown }) => {
      // A key that would not sign is passed over for the next.
      if (error?.level === 'agent') return;
      if (isReady) return this.lose();
      // The server ends the talk after too many attempts.
      if (acceptedKey && typeof error?.code === 'number') return fail(signIn.refusal());
      const words =
        networkWords[systemCode(error) ?? ''] ?? error?.message.replace(/^./, (it) => it.toLowerCase());
      fail(unreachable(server, words ?? 'it hung up'));
    };
    client.on('error', onTrouble).on('close', () => onTrouble());
    this.allowSilence(settings.connectMs, () => fail(unreachable(server, 'it does not answer')));
    try {
      await new Promise<void>((resolve, reject) => {
        ended.addEventListener('abort', () => reject(ended.reason));
        const known = new KnownHost(settings);
        client.once('ready', resolve).connect({
          sock: socket,
          username: settings.user,
          readyTimeout: 0,
          keepaliveInterval: settings.aliveIntervalMs,
          keepaliveCountMax: Number.MAX_SAFE_INTEGER,
          algorithms: {
            serverHostKey: hostKeyAlgorithms.toSorted(
              (a, b) => Number(known.knowsAlgorithm(b)) - Number(known.knowsAlgorithm(a)),
            ),
          },
          // It is called again whenever the session's keys are renewed.
          hostVerifier: (key: Buffer, accept: (isGood: boolean) => void) => {
            if (acceptedKey) return accept(acceptedKey.equals(key));
            this.checkKey(key, known, user)
              .then(() => accept(Boolean((acceptedKey = Buffer.from(key)))))
              .catch(fail);
          },
          authHandler: (offered, isPartial, tryIt) =>
            void signIn.next(offered, isPartial).then(tryIt).catch(fail),
        });
        client.once('handshake', () => socket.on('data', () => this.silence?.refresh()));
      });
    } catch (error) {
      fail(error);
      throw error;
    }
    isReady = true;
    this.allowSilence(settings.aliveIntervalMs * Math.max(2, settings.aliveCount), () => this.lose());
    await signIn.confirm();
  }
}
