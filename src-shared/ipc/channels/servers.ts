import { z } from 'zod';
import { filePath } from '../../files/file-path';
import { type SignInQuestion, signInAnswer } from '../../servers/sign-in';
import { channel, nothing } from '../channel';

export const serversChannels = {
  /** The aliases in ~/.ssh/config. It opens no connection. */
  'servers:configured': channel(nothing).returns<string[]>(),
  /** Names the key for the next connection to a server that is not saved. */
  'servers:use-key': channel(z.object({ path: filePath, keyFile: filePath })).returns(),
  /** Also forgets the password that was typed. */
  'servers:disconnect': channel(filePath).returns(),
  /** Takes a server's password and its keys' passphrases out of the keyring. Answers whether any was there. */
  'servers:forget-secrets': channel(filePath).returns<boolean>(),
  /** Without an answer, the user has backed out. */
  'servers:answer': channel(z.object({ id: z.int(), answer: signInAnswer.optional() })).returns(),
};

export interface ServersEvents {
  'servers:question': { readonly id: number; readonly question: SignInQuestion };
  /** The question with this id needs no answer any more. */
  'servers:withdrawn': number;
}
