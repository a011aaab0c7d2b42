import { stored } from '../app/stored';

export const syncSettings = stored('sync');
export const syncJobs = stored('sync-jobs');
