// Signing in from the command line. It never trusts a new host key.
import { UserError } from '@shared/failure';
import { serverName } from '@shared/servers/address';
import { printable } from '@shared/text/format';
import type { ServerUser } from '../servers/user';
import { dataFolder } from '../store/folders';
import { Store } from '../store/store';
import { askTerminal } from './ask-terminal';
import { printMessage } from './command';

export const terminalUser: ServerUser = {
  warn: (message) => printMessage(printable(message)),
  saved: () => new Store(dataFolder(), printMessage).read('servers').saved,
  async ask(question, signal) {
    const name = serverName(question.server);
    if (question.kind === 'host-key')
      throw new UserError(
        'denied',
        `The key of ${name} is not known, so Twindeck did not connect. Its fingerprint is ${question.fingerprint}. ` +
          'Connect once in the window, or with ssh, to check and trust it.',
      );
    const { instructions, prompts, wasWrong } = question;
    if (!process.stdin.isTTY)
      throw new UserError(
        'needs-password',
        `${instructions} There is no terminal to ask for “${prompts[0]?.text}” on.`.trim(),
      );
    if (wasWrong) printMessage('That was not accepted. Try again.');
    else for (const line of instructions.split('\n')) if (line) printMessage(printable(line));
    const responses: string[] = [];
    for (const { text, isSecret } of prompts) {
      const response = await askTerminal(printable(`${text} (${name}): `), isSecret, signal);
      if (response === undefined) return undefined;
      responses.push(response);
    }
    return { responses, keeps: false };
  },
};
