// What signing in to a server may have to ask.
import { z } from 'zod';

export interface Prompt {
  readonly text: string;
  readonly isSecret: boolean;
}

export type SignInQuestion = { readonly server: string } & (
  | {
      readonly kind: 'host-key';
      readonly host: string;
      readonly keyType: string;
      readonly fingerprint: string;
    }
  | {
      readonly kind: 'prompts';
      /** The server's own words, or which key is meant. */
      readonly instructions: string;
      readonly prompts: readonly Prompt[];
      readonly wasWrong: boolean;
      /** It is a password or a passphrase, which could go into the system's keyring. */
      readonly mayBeKept: boolean;
    }
);

/** Any answer trusts a host key. */
export const signInAnswer = z.object({
  responses: z.array(z.string().max(4000)).max(32),
  keeps: z.boolean(),
});

export type SignInAnswer = z.output<typeof signInAnswer>;
