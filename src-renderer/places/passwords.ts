import type { Failure } from '@shared/failure';
import { request } from '../app/ipc';

/** Asks for the password, if that is what failed. True if there is a new one to try. */
export async function unlock({ code, path, wasWrong = false }: Failure): Promise<boolean> {
  if (code !== 'needs-password' || path === undefined) return false;
  const password = await (await import('./dialogs')).askPassword(path, wasWrong);
  if (password !== undefined) await request('places:unlock', { path, password });
  return password !== undefined;
}
