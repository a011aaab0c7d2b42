import { z } from 'zod';
import { defineStored } from '../stored-format';
import { syncModes } from './plan';

export const maxToleranceSeconds = 86_400;

export const compareSettings = z.object({
  mask: z.string().max(4000),
  by: z.enum(['date', 'content']),
  toleranceSeconds: z.number().min(0).max(maxToleranceSeconds),
  ignoresHour: z.boolean(),
  gitignore: z.boolean().default(false),
});

const syncSettings = compareSettings.extend({ mode: z.enum(syncModes) });
const syncPair = syncSettings.extend({ left: z.string().min(1), right: z.string().min(1) });
const syncJob = syncPair.extend({ name: z.string().min(1) });

export type SyncSettings = z.infer<typeof syncSettings>;
export type SyncPair = z.infer<typeof syncPair>;
export type SyncJob = z.infer<typeof syncJob>;

export const syncStored = {
  sync: defineStored({
    version: 2,
    /** Version 1 had one set for all folders. It is kept but only offered, since nothing says which pair it was for. */
    schema: syncSettings
      .omit({ gitignore: true })
      .partial()
      .extend({
        /** The last used comes first. */
        pairs: z.array(syncPair),
      }),
    migrations: { 1: (earlier) => ({ ...(earlier as object), pairs: [] }) },
    initial: { pairs: [] },
  }),
  'sync-jobs': defineStored({
    version: 1,
    schema: z.object({ jobs: z.array(syncJob), lastName: z.string().optional() }),
    initial: { jobs: [] },
  }),
};
