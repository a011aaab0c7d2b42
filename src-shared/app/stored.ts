import { z } from 'zod';
import { defineStored } from '../stored-format';

export const appStored = {
  settings: defineStored({
    version: 1,
    schema: z.object({
      theme: z.enum(['system', 'light', 'dark']),
      zoomPercent: z.int().min(50).max(200),
      motion: z.enum(['system', 'reduced']),
      showsWelcome: z.boolean().default(true),
      /** The keys of each command that the user has remapped, by command id. */
      keys: z.record(z.string(), z.array(z.string())),
    }),
    initial: { theme: 'system', zoomPercent: 100, motion: 'system', showsWelcome: true, keys: {} },
  }),
  window: defineStored({
    version: 1,
    schema: z.object({
      x: z.int().optional(),
      y: z.int().optional(),
      width: z.int().positive(),
      height: z.int().positive(),
      maximized: z.boolean(),
    }),
    initial: { width: 1280, height: 800, maximized: false },
  }),
};
