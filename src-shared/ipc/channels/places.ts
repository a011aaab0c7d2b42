import { z } from 'zod';
import { filePath } from '../../files/file-path';
import { channel } from '../channel';

const ticket = z.string().max(64);

export interface Loaned {
  readonly path: string;
  /** It holds only the start of the file. */
  readonly isCut: boolean;
  /** It can be changed, and its place can take it back. Any other copy is read-only. */
  readonly canPutBack: boolean;
}

export const placesChannels = {
  /** The password is kept in memory until Twindeck quits. */
  'places:unlock': channel(z.object({ path: filePath, password: z.string().max(1000) })).returns(),
  /** Makes a temporary copy of a file whose path only Twindeck can follow. */
  'places:borrow': channel(
    z.object({
      ticket,
      path: filePath,
      isQuick: z.boolean(),
      /** It is wanted for editing. */
      mayChange: z.boolean().optional(),
      /** Copying may stop well after this offset, however large the file is. */
      neededOffset: z.number().nonnegative().optional(),
    }),
  ).returns<Loaned>(),
  /** Whether an edited copy of this file could be put back. */
  'places:can-put-back': channel(filePath).returns<boolean>(),
  /** Gives the original its copy's content. Answers false, unless `overwrites`, if the original has changed meanwhile. */
  'places:put-back': channel(z.object({ ticket, overwrites: z.boolean() })).returns<boolean>(),
  /** Stops the making of a ticket's copy, or removes it. The rest go when Twindeck quits. */
  'places:give-back': channel(ticket).returns(),
};
