import type { BrowserWindow } from 'electron';
import type { Handlers } from '@shared/ipc/contract';
import type { Services } from '../services';

export function createHandlers(_window: BrowserWindow, _services: Services): Handlers<'files-desktop'> {
  return {};
}
