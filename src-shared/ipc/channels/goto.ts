import { z } from 'zod';
import { filePath } from '../../files/file-path';
import type { Glance } from '../../files/glance';
import { type Coverage, type Matches, maxRows, maxTabRows, maxTypedLength } from '../../goto/rows';
import type { JobProblem } from '../../jobs/job';
import { channel, nothing } from '../channel';

export const gotoChannels = {
  /** Loads the remembered names and starts to bring them up to date. `near` is the active pane's folder. */
  'goto:open': channel(z.object({ near: filePath.optional() })).returns<Coverage>(),
  /** Walks again, however lately that was done. */
  'goto:refresh': channel(nothing).returns(),
  /** Without a word, the recent places and the bookmarks. */
  'goto:search': channel(
    z.object({ text: z.string().max(maxTypedLength), limit: z.int().min(1).max(maxTabRows) }),
  ).returns<Matches>(),
  /** The answers come as 'goto:glanced', disk by disk. */
  'goto:glance': channel(z.array(filePath).max(maxRows)).returns(),
  'goto:chosen': channel(z.object({ path: filePath, isFolder: z.boolean() })).returns(),
  'goto:skipped': channel(nothing).returns<readonly JobProblem[]>(),
  /** Removes the remembered names and the recent places. */
  'goto:forget': channel(nothing).returns(),
};

export interface GotoEvents {
  'goto:changed': Coverage;
  'goto:glanced': [path: string, glance: Glance][];
}
