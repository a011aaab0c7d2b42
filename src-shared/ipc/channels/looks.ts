import { z } from 'zod';
import { filePath } from '../../files/file-path';
import {
  type Article,
  type DecodedPicture,
  type DrawnPage,
  type PageMatches,
  type Size,
  type Tables,
  lookUsers,
} from '../../looks/look';
import { type Tags, tagsPerRequest } from '../../looks/tags';
import type { ThumbnailSource } from '../../looks/thumbnails';
import { channel, nothing } from '../channel';
import { viewerQuery } from './viewer';

const index = z.int().nonnegative();
const file = z.object({ path: filePath, user: z.enum(lookUsers) });
const page = file.extend({ page: index });
const around = z.object({ before: z.string(), after: z.string() }).optional();

/** A request about another file ends what the same `user` asked before. */
export const looksChannels = {
  /** The size of each page of a PDF, in points. */
  'looks:pages': channel(file).returns<Size[]>(),
  'looks:draw-page': channel(page.extend({ widthPx: z.int().positive() })).returns<DrawnPage>(),
  'looks:match-page': channel(page.extend({ query: viewerQuery, around })).returns<PageMatches>(),
  /** The nearest page with a match, from `page` on and round the end. */
  'looks:find-page': channel(page.extend({ query: viewerQuery, isBackward: z.boolean() })).returns<
    number | undefined
  >(),
  'looks:picture': channel(page).returns<DecodedPicture>(),
  'looks:tables': channel(file).returns<Tables>(),
  'looks:markdown': channel(file).returns<Article>(),
  'looks:mail': channel(file).returns<Article>(),
  /** An address from which a player can stream the file, until the same `user` asks for another. */
  'looks:media': channel(file).returns<string>(),
  'looks:tags': channel(z.array(filePath).max(tagsPerRequest)).returns<Tags[]>(),
  'looks:thumbnail': channel(filePath).returns<ThumbnailSource>(),
  'looks:keep-thumbnail': channel(
    z.object({
      key: z.string().regex(/^[\da-f]{40}$/),
      bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= 1_000_000),
    }),
  ).returns(),
  /** Brings the cache of thumbnails within its stored limit, and answers with its size in bytes. */
  'looks:trim-cache': channel(nothing).returns<number>(),
  'looks:clear-cache': channel(nothing).returns(),
};
