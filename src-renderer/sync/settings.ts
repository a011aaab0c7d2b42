import { stored } from '../shell/stored';

export const syncSettings = stored('sync');
