import { z } from 'zod';
import type { Drive, UserFolder } from '../../files/drives';
import { filePath } from '../../files/file-path';
import type { FolderSize, Listing, Subfolder } from '../../files/listing';
import type { OpeningKind, Properties } from '../../files/properties';
import { channel, nothing } from '../channel';

/** Names a request that can be given up. A new request with the same ticket replaces the old. */
const ticket = z.string().max(64);

const source = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('folder'), path: filePath, isForced: z.boolean().optional() }),
  z.object({ kind: z.literal('flat'), path: filePath, withHidden: z.boolean() }),
  z.object({ kind: z.literal('paths'), paths: z.array(filePath) }),
]);

export const filesChannels = {
  /** With `settlesForNames`, a folder whose details are slow to come is listed without them. Only
   * with `connects` is a connection to a server opened. */
  'files:list': channel(
    z.object({
      ticket,
      source,
      detail: z.enum(['first-screen', 'all']),
      settlesForNames: z.boolean(),
      connects: z.boolean().optional(),
    }),
  ).returns<Listing>(),
  'files:measure': channel(z.object({ ticket, path: filePath })).returns<FolderSize>(),
  /** The names of a folder's subfolders that begin with `prefix`. */
  'files:complete': channel(z.object({ ticket, folder: filePath, prefix: z.string() })).returns<string[]>(),
  /** All of a folder's subfolders by name, links to folders among them. */
  'files:subfolders': channel(filePath).returns<Subfolder[]>(),
  /** For each name in the text of a NameList, 1 if the mask selects it. */
  'files:match-mask': channel(
    z.object({ mask: z.string().max(4000), names: z.string(), flags: z.instanceof(Uint8Array) }),
  ).returns<Uint8Array>(),
  'files:give-up': channel(ticket).returns(),
  /** Replaces the set of folders that 'files:changed' reports on. */
  'files:watch': channel(z.array(z.object({ path: filePath, stamp: z.string() })).max(8)).returns(),
  'files:drives': channel(nothing).returns<Drive[]>(),
  'files:properties': channel(z.array(filePath)).returns<Properties[]>(),
  'files:opening-kind': channel(filePath).returns<OpeningKind>(),
  'files:run': channel(filePath).returns(),
  'files:open-terminal': channel(filePath).returns(),
  /** Documents, Downloads and their like, as far as they exist. */
  'files-desktop:user-folders': channel(nothing).returns<UserFolder[]>(),
  /** Hands a drag that has left the window to the system. */
  'files-desktop:drag-out': channel(z.array(filePath).min(1)).returns(),
  /** Puts files on the clipboard, and answers as `read-clip` will for as long as they are there. */
  'files-desktop:clip': channel(z.array(filePath).min(1)).returns<string>(),
  'files-desktop:read-clip': channel(nothing).returns<string>(),
  /** Makes the page receive a paste event, the only way to see files that another app has copied. */
  'files-desktop:paste': channel(nothing).returns(),
};

export interface FilesEvents {
  /** Something in this watched folder has changed. */
  'files:changed': string;
}
