import type { Handlers } from '@shared/ipc/contract';
import { askAbout } from '../helpers/patience';
import type { Services } from '../services';
import { Loans } from './loans';
import { providerOf } from './providers';

export function createHandlers({ log }: Services): Handlers<'places'> {
  const loans = new Loans((error) => log.error('Removing a temporary copy failed', error));
  return {
    async 'places:unlock'({ path, password }) {
      (await providerOf(await askAbout(path, 'resolveInside', path))).unlock?.(path, password);
    },
    'places:borrow': ({ ticket, ...wanted }) => loans.borrow(ticket, wanted),
    'places:give-back': (ticket) => loans.giveBack(ticket),
  };
}
