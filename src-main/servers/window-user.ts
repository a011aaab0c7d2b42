import type { SignInAnswer } from '@shared/servers/sign-in';
import type { Services } from '../services';
import type { ServerUser } from './user';

const open = new Map<number, (answer?: SignInAnswer) => void>();
let questionCount = 0;

export const answerQuestion = (id: number, answer?: SignInAnswer) => open.get(id)?.(answer);

export function windowUser({ send, notify, store }: Services): ServerUser {
  return {
    warn: notify,
    saved: () => store.read('servers').saved,
    ask(question, signal) {
      const id = questionCount++;
      signal.addEventListener('abort', () => {
        send('servers:withdrawn', id);
        answerQuestion(id);
      });
      send('servers:question', { id, question });
      return new Promise<SignInAnswer | undefined>((resolve) => open.set(id, resolve)).finally(() =>
        open.delete(id),
      );
    },
  };
}
