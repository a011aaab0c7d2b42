// The user's keys, from the agent and from files, behind the interface of an agent. That way a passphrase is asked for
// only once the server has said that it would take the key.
import ssh2, {
  type IdentityCallback,
  type ParsedKey,
  type SignCallback,
  type SigningRequestOptions,
} from 'ssh2';
import { UserError, failureOf } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import type { Secret } from './secrets';
import { type HostSettings, readIfThere } from './ssh-config';

type Signer = (data: Buffer, options: SigningRequestOptions) => Promise<Buffer>;

const passphraseTries = 3;

const nameOf = (key: ParsedKey) => key.getPublicSSH().toString('base64');

function parse(text: string | Buffer, passphrase?: string): ParsedKey | Error {
  return [ssh2.utils.parseKey(text, passphrase)].flat()[0] ?? new Error('it holds no key');
}

/** In OpenSSH's format the public half comes fourth, in the clear (PROTOCOL.key). */
function publicHalfIn(text: string): Buffer {
  const bytes = Buffer.from(/BEGIN OPENSSH PRIVATE KEY-+([^-]+)/.exec(text)?.[1] ?? '', 'base64');
  const lengthAt = (at: number) => (at + 4 <= bytes.length ? bytes.readUInt32BE(at) : 0);
  let at = 'openssh-key-v1\0'.length;
  for (let field = 0; field < 3; field++) at += 4 + lengthAt(at);
  return bytes.subarray(at + 8, at + 8 + lengthAt(at + 4));
}

export class Keys extends ssh2.BaseAgent<ParsedKey> {
  /** Why keys could not be used, for when nothing else works either. */
  readonly troubles: string[] = [];
  /** The server said that it would take a key, and that key has signed. */
  hasSigned = false;
  private readonly signers = new Map<string, { key: ParsedKey; sign: Signer }>();

  constructor(
    private readonly settings: HostSettings,
    private readonly passphraseOf: (file: string) => Secret,
  ) {
    super();
  }

  getIdentities(done: IdentityCallback<ParsedKey>): void {
    void this.gather().then(() =>
      done(
        null,
        [...this.signers.values()].map(({ key }) => key),
      ),
    );
  }

  sign(
    key: ParsedKey,
    data: Buffer,
    options: SigningRequestOptions | SignCallback,
    done?: SignCallback,
  ): void {
    this.signers
      .get(nameOf(key))
      ?.sign(data, options as SigningRequestOptions)
      .then(
        (signature) => {
          this.hasSigned = true;
          done?.(null, signature);
        },
        (error: unknown) => {
          this.note(error);
          done?.(new Error('The key was not used.'));
        },
      );
  }

  private note(error: unknown): void {
    if (!(error instanceof CancelledError)) this.troubles.push(failureOf(error).message);
  }

  /** Those of files come first, since a server hangs up after a few that it does not take. */
  private async gather(): Promise<void> {
    for (const file of this.settings.keyFiles)
      await this.addFile(file).catch((error: unknown) => this.note(error));
    const agent = this.settings.agent && ssh2.createAgent(this.settings.agent);
    if (!agent) return;
    // An agent that is named but not running is common, and has no keys.
    const held = await new Promise<unknown[]>((resolve) =>
      agent.getIdentities((_, keys) => resolve(keys ?? [])),
    );
    for (const key of held as ParsedKey[]) {
      if (this.settings.usesOnlyKeyFiles && !this.signers.has(nameOf(key))) continue;
      const sign: Signer = (data, options) =>
        new Promise((resolve, reject) =>
          agent.sign(key, data, options, (error, signature) =>
            signature ? resolve(signature) : reject(new Error(`The agent did not sign (${error?.message}).`)),
          ),
        );
      this.signers.set(nameOf(key), { key, sign });
    }
  }

  private async addFile(file: string): Promise<void> {
    const text = readIfThere(file);
    if (text === '') return;
    const plain = parse(text);
    const isLocked = plain instanceof Error && /OPENSSH PRIVATE|ENCRYPTED\b|Encryption: aes/.test(text);
    const halves = isLocked ? [publicHalfIn(text), readIfThere(`${file}.pub`)] : [];
    const half = halves
      .map((each) => parse(each))
      .find((each): each is ParsedKey => !(each instanceof Error));
    const key = half ?? (isLocked && !text.includes('OPENSSH') ? await this.unlock(file, text) : plain);
    if (key instanceof Error)
      throw new UserError('bad-input', `The key ${file} cannot be used (${key.message}).`);
    const sign: Signer = async (data, { hash }) => {
      const signature: Buffer | Error = (half ? await this.unlock(file, text) : key).sign(data, hash);
      if (signature instanceof Error) throw new Error(`The key ${file} cannot sign (${signature.message}).`);
      return signature;
    };
    this.signers.set(nameOf(key), { key, sign });
  }

  private async unlock(file: string, text: string): Promise<ParsedKey> {
    const secret = this.passphraseOf(file);
    for (let tries = 0; tries < passphraseTries; tries++) {
      const passphrase = await secret.next(
        { text: 'Passphrase', isSecret: true },
        `The key ${file} is locked.`,
      );
      if (passphrase === undefined) throw new CancelledError();
      const key = parse(text, passphrase);
      if (key instanceof Error) continue;
      await secret.confirm();
      return key;
    }
    throw new UserError('denied', `The passphrase of ${file} was wrong.`);
  }
}
