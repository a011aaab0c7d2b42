import { z } from 'zod';
import { defineStored } from '../stored-format';
import { type Size, isPictureName, lookByName } from './look';

/** The longer side. It is twice a tile's, for dense screens. */
export const thumbnailPx = 256;

export const hasThumbnail = (name: string): boolean => isPictureName(name) || lookByName(name) === 'pages';

/** A finished thumbnail, or else a picture to make one of and to keep under `key`. */
export interface ThumbnailSource extends Partial<Size> {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly type: string;
  readonly key?: string;
}

export const thumbnailsStored = {
  thumbnails: defineStored({
    version: 1,
    schema: z.object({ limitMb: z.number().min(0) }),
    initial: { limitMb: 200 },
  }),
};
