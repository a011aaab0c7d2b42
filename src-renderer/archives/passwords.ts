import type { Failure } from '@shared/ipc/failure';
import { request } from '../shell/ipc';

/** Asks for the password, if that is what failed. True if there is a new one to try. */
export async function unlock({ code, path, message }: Failure): Promise<boolean> {
  if (code !== 'needs-password' || path === undefined) return false;
  const wasWrong = !message.endsWith('password-protected.');
  const password = await (await import('./dialogs')).askPassword(path, wasWrong);
  if (password !== undefined) await request('archives:set-password', { archive: path, password });
  return password !== undefined;
}
