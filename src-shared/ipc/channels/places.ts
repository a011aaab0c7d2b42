import { z } from 'zod';
import { filePath } from '../../files/file-path';
import { channel } from '../channel';

const ticket = z.string().max(64);

export interface Loaned {
  readonly path: string;
  /** It holds only the start of the file. */
  readonly isCut: boolean;
}

export const placesChannels = {
  /** The password is kept in memory until Twindeck quits. */
  'places:unlock': channel(z.object({ path: filePath, password: z.string().max(1000) })).returns(),
  /** Makes a read-only temporary copy of a file whose path only Twindeck can follow. */
  'places:borrow': channel(
    z.object({
      ticket,
      path: filePath,
      isQuick: z.boolean(),
      /** Copying may stop well after this offset, however large the file is. */
      neededOffset: z.number().nonnegative().optional(),
    }),
  ).returns<Loaned>(),
  /** Stops the making of a ticket's copy, or removes it. The rest go when Twindeck quits. */
  'places:give-back': channel(ticket).returns(),
};
