import { z } from 'zod';
import { filePath } from '../../files/file-path';
import type { Applications } from '../../programs/applications';
import type { CommandOutput } from '../../programs/output';
import { channel, nothing } from '../channel';

const files = z.array(filePath).min(1);

export const programsChannels = {
  'programs:applications': channel(files).returns<Applications>(),
  'programs:open-with': channel(z.object({ id: z.string().min(1), files })).returns(),
  /** Starts an editor, a viewer or a program that the user has typed. */
  'programs:open-in': channel(
    z.object({ commandLine: z.string(), files, line: z.int().positive().optional() }),
  ).returns(),
  /** Runs one of the stored commands. */
  'programs:run': channel(
    z.object({
      id: z.string(),
      files: z.array(filePath),
      folder: filePath,
      otherFolder: filePath.optional(),
    }),
  ).returns(),
  'programs:last-output': channel(nothing).returns<CommandOutput | undefined>(),
};

export interface ProgramsEvents {
  'programs:output': CommandOutput;
}
