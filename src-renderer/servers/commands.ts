// Connecting, as the panes offer it. The dialogs load on first use.
import type { Events } from '@shared/ipc/contract';
import { isServerPath, serverName, serverOf } from '@shared/servers/address';
import { printable } from '@shared/text/format';
import { listen, request } from '../app/ipc';
import { goTo, registerPaneCommands, showAsDisconnected } from '../files/public';
import { dialogCode } from '../ui/dialog-code';
import { showToast } from '../ui/toasts';

const connecting = dialogCode(() => import('./ConnectDialog'));
const signingIn = dialogCode(() => import('./SignInDialog'));

/** Any view can lead to a server, and so to its questions. */
export function attendToSignIn(): void {
  const withdrawals = new Map<number, AbortController>();
  listen('servers:withdrawn', (id) => withdrawals.get(id)?.abort());
  listen('servers:question', (asked) => void put(asked));

  async function put({ id, question }: Events['servers:question']): Promise<void> {
    const withdrawal = new AbortController();
    withdrawals.set(id, withdrawal);
    const answer = await (await signingIn.get()).askToSignIn(question, withdrawal.signal);
    withdrawals.delete(id);
    await request('servers:answer', { id, answer });
  }
}

export function registerServerCommands(): void {
  registerPaneCommands('Navigate', [
    {
      id: 'connect',
      title: 'Connect to a server…',
      keys: ['Ctrl+N'],
      isUrgent: true,
      async run(tab) {
        const path = await (
          await connecting.get()
        ).askForServer(isServerPath(tab.path) ? tab.path : undefined);
        if (path !== undefined) void goTo(tab, path);
      },
    },
    {
      id: 'disconnect',
      title: 'Disconnect from the server',
      keys: ['Ctrl+Shift+F'],
      isUrgent: true,
      applies: (tab) => isServerPath(tab.path),
      async run({ path }) {
        await request('servers:disconnect', path);
        showAsDisconnected((other) => serverOf(other) === serverOf(path));
        showToast(`Disconnected from ${printable(serverName(path))}.`);
      },
    },
  ]);
}
