import { z } from 'zod';
import { defineStored } from '../stored-format';
import { syncModes } from './plan';

export const maxToleranceSeconds = 86_400;

export const compareSettings = z.object({
  mask: z.string().max(4000),
  by: z.enum(['date', 'content']),
  toleranceSeconds: z.number().min(0).max(maxToleranceSeconds),
  ignoresHour: z.boolean(),
});

export const syncStored = {
  sync: defineStored({
    version: 1,
    schema: compareSettings.extend({ mode: z.enum(syncModes) }),
    initial: { mask: '', by: 'date', toleranceSeconds: 2, ignoresHour: false, mode: 'both' },
  }),
};
