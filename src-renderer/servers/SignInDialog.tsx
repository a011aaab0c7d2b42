import './servers.css';
import { useState } from 'react';
import { serverName } from '@shared/servers/address';
import type { SignInAnswer, SignInQuestion } from '@shared/servers/sign-in';
import { printable } from '@shared/text/format';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, Field, TextInput } from '../ui/fields';
import { showOverlay } from '../ui/overlays';

type Props<Kind> = Extract<SignInQuestion, { kind: Kind }> & { close: (answer?: SignInAnswer) => void };

function HostKeyDialog({ server, host, keyType, fingerprint, close }: Props<'host-key'>) {
  return (
    <Dialog
      title={`Trust ${printable(serverName(server))}?`}
      className="server-dialog"
      onClose={close}
      actions={
        <>
          {/* Enter, still meant for the address, must not trust a key. */}
          <Button data-autofocus onClick={() => close()}>
            Cancel
          </Button>
          <Button variant="primary" onClick={() => close({ responses: [], keeps: false })}>
            Trust and connect
          </Button>
        </>
      }
    >
      <p>
        This computer has not met {printable(host)} before. Its {printable(keyType)} key has this fingerprint:
      </p>
      <p className="server-fingerprint selectable">{fingerprint}</p>
      <p className="muted">
        Go on only if it is the one that the server's owner gave you. The key is then kept in known_hosts, and
        Twindeck refuses to connect if it changes.
      </p>
    </Dialog>
  );
}

function PromptsDialog({ server, instructions, prompts, wasWrong, mayBeKept, close }: Props<'prompts'>) {
  const [responses, setResponses] = useState(prompts.map(() => ''));
  const [keeps, setKeeps] = useState(false);
  return (
    <Dialog
      title={`Sign in to ${printable(serverName(server))}`}
      className="server-dialog"
      onClose={close}
      onSubmit={() => close({ responses, keeps })}
      actions={
        <>
          {mayBeKept && (
            <Checkbox label="Keep it in the system's keyring" value={keeps} onChange={setKeeps} />
          )}
          <span className="spacer" />
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary">
            Sign in
          </Button>
        </>
      }
    >
      {instructions && <p className="server-instructions selectable">{instructions}</p>}
      {prompts.map(({ text, isSecret }, index) => (
        <Field key={index} label={text}>
          <TextInput
            type={isSecret ? 'password' : 'text'}
            value={responses[index] ?? ''}
            maxLength={4000}
            aria-invalid={wasWrong && responses[index] === ''}
            data-autofocus={index === 0 || undefined}
            onChange={(value) => setResponses(responses.with(index, value))}
          />
        </Field>
      ))}
      {wasWrong && (
        <p className="error-text" role="alert">
          That was not accepted. Try again.
        </p>
      )}
    </Dialog>
  );
}

/** Undefined if the user backs out, or the question is withdrawn. */
export async function askToSignIn(
  question: SignInQuestion,
  withdrawn: AbortSignal,
): Promise<SignInAnswer | undefined> {
  if (withdrawn.aborted) return undefined;
  return showOverlay<SignInAnswer>((close) => {
    withdrawn.addEventListener('abort', () => close());
    return question.kind === 'host-key' ? (
      <HostKeyDialog {...question} close={close} />
    ) : (
      <PromptsDialog {...question} close={close} />
    );
  });
}
