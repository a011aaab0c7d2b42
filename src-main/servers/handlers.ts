import type { Handlers } from '@shared/ipc/contract';
import { serverOf } from '@shared/servers/address';
import { operationsOf } from '../operations/operations';
import { chosenKeyFiles, keyFileFor } from './connect';
import { askServer } from './process';
import { answerQuestion } from './window-user';
import type { Services } from '../services';

export function createHandlers(services: Services): Handlers<'servers'> {
  return {
    'servers:configured': () => askServer('configuredHosts', undefined),
    'servers:use-key': ({ path, keyFile }) => void chosenKeyFiles.set(serverOf(path), keyFile),
    'servers:disconnect'(path) {
      operationsOf(services).refuseIfInUse([serverOf(path) ?? path]);
      return askServer('disconnect', path);
    },
    'servers:forget-secrets': async (path) =>
      askServer('forgetSecrets', { path, keyFile: await keyFileFor(path) }),
    'servers:answer': ({ id, answer }) => answerQuestion(id, answer),
  };
}
