import { z } from 'zod';
import { filePath } from '../../files/file-path';
import { channel, nothing } from '../channel';

const filters = z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })).optional();
const picker = z.object({ title: z.string(), defaultPath: z.string().optional(), filters });

export const desktopChannels = {
  'desktop:copy-text': channel(z.string()).returns(),
  'desktop:read-text': channel(nothing).returns<string>(),
  /** Opens a file with its associated application. */
  'desktop:open': channel(filePath).returns(),
  /** Shows the Recycle Bin, or the Finder's trash. */
  'desktop:open-trash': channel(nothing).returns(),
  /** The pickers answer with no path when the user cancels. */
  'desktop:pick-folders': channel(picker).returns<string[]>(),
  'desktop:pick-file': channel(picker).returns<string | undefined>(),
  'desktop:pick-save-path': channel(picker).returns<string | undefined>(),
  /** Asks for a file and reads it. */
  'desktop:import': channel(picker.extend({ limitBytes: z.int().positive() })).returns<
    { path: string; bytes: Uint8Array } | undefined
  >(),
  'desktop:import-level': channel(picker).returns<{ path: string; text: string } | undefined>(),
  /** Asks where to save, writes atomically, and answers with the path. */
  'desktop:export': channel(
    picker.extend({ content: z.union([z.string(), z.instanceof(Uint8Array)]) }),
  ).returns<string | undefined>(),
};
