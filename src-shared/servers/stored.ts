import { z } from 'zod';
import { defineStored } from '../stored-format';

const savedServer = z.object({
  name: z.string().min(1).max(200),
  /** The folder to open, as sftp://user@host/folder. Never a secret. */
  path: z.string().startsWith('sftp://'),
  keyFile: z.string().optional(),
});

export type SavedServer = z.output<typeof savedServer>;

export const serversStored = {
  servers: defineStored({
    version: 1,
    schema: z.object({ saved: z.array(savedServer) }),
    initial: { saved: [] },
  }),
};
