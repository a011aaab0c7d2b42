import type { Handlers } from '@shared/ipc/contract';
import type { Services } from '../services';

export function createHandlers(_services: Services): Handlers<'viewer'> {
  return {};
}
