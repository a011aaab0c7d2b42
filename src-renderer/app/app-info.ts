import type { AppInfo } from '@shared/ipc/channels/app';
import { request } from './ipc';

let info: AppInfo | undefined;

export async function loadAppInfo(): Promise<AppInfo> {
  return (info = await request('app:hello'));
}

/** Available to every view, since none loads before it. */
export function appInfo(): AppInfo {
  if (!info) throw new Error('The app has not started yet.');
  return info;
}
