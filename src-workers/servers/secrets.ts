// Passwords and passphrases. They stay in this process's memory, and go to the system's keyring only on request.
import type { Prompt, SignInAnswer, SignInQuestion } from '@shared/servers/sign-in';

/** Gives undefined if the user backs out, or throws a UserError that says why nobody can be asked. */
export type Asker = (question: SignInQuestion, signal: AbortSignal) => Promise<SignInAnswer | undefined>;

/** What signing in needs of the user. */
export interface User {
  readonly ask: Asker;
  readonly warn: (message: string) => void;
}

async function keyringEntry(account: string) {
  const { AsyncEntry } = await import('@napi-rs/keyring');
  // Left to choose, the library falls back on the kernel's keys, which are gone after a restart.
  return new AsyncEntry('Twindeck', account, { linux: { store: 'secret-service' } });
}

/** With no keyring, or a locked one, nothing is kept there, and the user is asked. */
const keptInKeyring = (account: string) =>
  keyringEntry(account)
    .then((entry) => entry.getPassword())
    .catch(() => null);

const remembered = new Map<string, string>();

export const forgetForNow = (account: string) => void remembered.delete(account);

/** Gives whether the keyring had one. */
export async function forgetForGood(account: string): Promise<boolean> {
  forgetForNow(account);
  return (await keptInKeyring(account)) !== null && (await keyringEntry(account)).deletePassword();
}

/** One password or passphrase, during one attempt to sign in. */
export class Secret {
  private isKeptTried = false;
  private last?: { readonly text: string; readonly keeps: boolean };

  constructor(
    /** Its name in the keyring. */
    private readonly account: string,
    private readonly server: string,
    private readonly user: User,
    private readonly signal: AbortSignal,
  ) {}

  /** The next to try, the one before having been wrong. Undefined if the user backs out. */
  async next(prompt: Prompt, instructions = ''): Promise<string | undefined> {
    const { account, server } = this;
    const kept = this.isKeptTried ? null : (remembered.get(account) ?? (await keptInKeyring(account)));
    this.isKeptTried = true;
    const wasWrong = this.last !== undefined;
    if (wasWrong) forgetForNow(account);
    const answer =
      kept === null
        ? await this.user.ask(
            { kind: 'prompts', server, instructions, prompts: [prompt], wasWrong, mayBeKept: true },
            this.signal,
          )
        : { responses: [kept], keeps: false };
    this.last = answer && { text: answer.responses[0] ?? '', keeps: answer.keeps };
    return this.last?.text;
  }

  /** The last one was right. */
  async confirm(): Promise<void> {
    const { last, account } = this;
    this.last = undefined;
    if (last) remembered.set(account, last.text);
    if (!last?.keeps) return;
    try {
      await (await keyringEntry(account)).setPassword(last.text);
    } catch (error) {
      this.user.warn(
        `The system's keyring did not take the secret (${(error as Error).message}). It is remembered only until you quit.`,
      );
    }
  }
}
