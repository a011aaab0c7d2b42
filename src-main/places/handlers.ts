import { basename } from 'node:path';
import { deedOf } from '@shared/history/deed';
import type { Handlers } from '@shared/ipc/contract';
import { askAbout } from '../helpers/patience';
import { operationsOf } from '../operations/operations';
import type { Services } from '../services';
import { Loans, stampForStoring } from './loans';
import { providerOf } from './providers';

export function createHandlers(services: Services): Handlers<'places'> {
  const { log } = services;
  const loans = new Loans((error) => log.error('Removing a temporary copy failed', error));
  return {
    async 'places:unlock'({ path, password }) {
      (await providerOf(await askAbout(path, 'resolveInside', path))).unlock?.(path, password);
    },
    'places:borrow': ({ ticket, ...wanted }) => loans.borrow(ticket, wanted),
    async 'places:can-put-back'(path) {
      const provider = await providerOf(await askAbout(path, 'resolveItem', path));
      return (await stampForStoring(provider, path, new AbortController().signal)) !== undefined;
    },
    'places:put-back'({ ticket, overwrites }) {
      const { path, work } = loans.returning(ticket, overwrites);
      return operationsOf(services).soon({ deed: deedOf('save', [path], basename), paths: [path], work });
    },
    'places:give-back': (ticket) => loans.giveBack(ticket),
  };
}
