import { z } from 'zod';
import { defineStored } from '../stored-format';

const ownCommand = z.object({
  /** Remapped keys are stored under it. */
  id: z.string().min(1),
  title: z.string().min(1),
  line: z.string().min(1),
  key: z.string().optional(),
  /** Without it the program is only started, as one with a window of its own should be. */
  showsOutput: z.boolean(),
});

export type OwnCommand = z.infer<typeof ownCommand>;

export const programsStored = {
  programs: defineStored({
    version: 1,
    /** An empty `editor` or `viewer` stands for Twindeck's own. */
    schema: z.object({ editor: z.string(), viewer: z.string(), commands: z.array(ownCommand) }),
    initial: { editor: '', viewer: '', commands: [] },
  }),
};
