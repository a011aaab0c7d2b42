// The ways to sign in, in OpenSSH's order: keys, then the server's own questions, then a password.
import type { AnyAuthMethod, AuthenticationType, Prompt as ServerPrompt } from 'ssh2';
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { serverAt, serverName } from '@shared/servers/address';
import { Keys } from './keys';
import { Secret, type User } from './secrets';
import type { HostSettings } from './ssh-config';

const maxTries = 3;

/** What a server's password is filed under, whichever alias leads to it. */
export const accountOf = ({ user, host, port }: HostSettings) => serverAt({ user, host, port });

export class SignIn {
  private readonly keys: Keys;
  private readonly password: Secret;
  private readonly tries = { publickey: 0, 'keyboard-interactive': 0, password: 0 };
  /** Whether the last way that was tried asked anything, and whether the one before it was refused after asking. */
  private hasAsked = false;
  private wasWrong = false;
  private isPasswordSent = false;

  constructor(
    private readonly server: string,
    private readonly settings: HostSettings,
    private readonly user: User,
    private readonly signal: AbortSignal,
    private readonly fail: (error: unknown) => void,
  ) {
    this.keys = new Keys(settings, (file) => new Secret(file, server, user, signal));
    this.password = new Secret(accountOf(settings), server, user, signal);
  }

  /** `offered` is null at first. With `isPartial`, the last way was accepted, and the server wants another. */
  async next(offered: AuthenticationType[] | null, isPartial: boolean | null): Promise<AnyAuthMethod> {
    const username = this.settings.user;
    const { tries } = this;
    // Trying no way asks which there are. After a key, the library does not pass on what the server wants next.
    if (offered === null || this.keys.hasSigned) {
      this.keys.hasSigned = false;
      return { type: 'none', username };
    }
    if (isPartial) await this.confirm();
    // A server that offers to ask and then asks nothing would do the same again.
    if (tries['keyboard-interactive'] > 0 && !this.hasAsked) tries['keyboard-interactive'] = maxTries;
    [this.wasWrong, this.hasAsked, this.isPasswordSent] = [this.hasAsked && !isPartial, false, false];
    const takes = (way: keyof typeof tries, most: number) => offered.includes(way) && tries[way]++ < most;
    if (takes('publickey', 1)) return { type: 'agent', username, agent: this.keys };
    if (takes('keyboard-interactive', maxTries))
      return {
        type: 'keyboard-interactive',
        username,
        prompt: (name, instructions, _language, prompts, finish) =>
          void this.answer(`${name}\n${instructions}`.trim(), prompts).then(finish, this.fail),
      };
    if (takes('password', maxTries))
      return { type: 'password', username, password: await this.nextPassword() };
    throw this.refusal();
  }

  /** The server has accepted what was last sent. */
  async confirm(): Promise<void> {
    if (this.isPasswordSent) await this.password.confirm();
  }

  refusal(): UserError {
    const what = this.wasWrong || this.hasAsked ? 'the password' : 'any of your keys';
    const refused = `${serverName(this.server)} did not accept ${what} for the user ${this.settings.user}.`;
    return new UserError('denied', [refused, ...this.keys.troubles].join(' '));
  }

  private async nextPassword(text = 'Password', instructions?: string): Promise<string> {
    const password = await this.password
      .next({ text, isSecret: true }, instructions)
      .catch((error: unknown) => {
        // Where nobody can be asked, why the keys failed is the news.
        if (!(error instanceof UserError) || error.code !== 'needs-password') throw error;
        throw new UserError('denied', `${this.refusal().message} ${error.message}`);
      });
    if (password === undefined) throw new CancelledError();
    this.hasAsked = this.isPasswordSent = true;
    return password;
  }

  private async answer(instructions: string, asked: readonly ServerPrompt[]): Promise<string[]> {
    const prompts = asked.map(({ prompt, echo }) => ({
      text: prompt.trim().replace(/:$/, ''),
      isSecret: !echo,
    }));
    const [first] = prompts;
    // A code that serves once must be neither kept nor answered with the password.
    const isPassword =
      prompts.length === 1 &&
      first?.isSecret &&
      /^(\(.*\) *)?(\S+'s )?password( for \S+)?$/i.test(first.text);
    if (isPassword && !this.isPasswordSent) return [await this.nextPassword(first.text, instructions)];
    const { server, wasWrong } = this;
    const question = { kind: 'prompts', server, instructions, prompts, wasWrong, mayBeKept: false } as const;
    const answer = await this.user.ask(question, this.signal);
    if (!answer) throw new CancelledError();
    this.hasAsked = true;
    return answer.responses;
  }
}
