import { stored } from '../app/stored';

export const syncSettings = stored('sync');
