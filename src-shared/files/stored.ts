import { z } from 'zod';
import { defineStored } from '../stored-format';
import { columnIds, columnWidthPx, defaultColumns } from './columns';

const path = z.string().min(1);

const savedTab = z.object({
  path,
  isFlat: z.boolean(),
  /** Set for search results. Their paths are in the stored file 'files-results', under `key`. */
  results: z.object({ title: z.string(), key: z.string() }).optional(),
  sort: z.object({ column: z.enum(columnIds), isDescending: z.boolean() }),
  history: z.object({ back: z.array(path), forward: z.array(path) }),
  cursorPath: path.optional(),
});

const savedPane = z.object({ tabs: z.array(savedTab), activeTab: z.int().nonnegative() });

export type SavedTab = z.infer<typeof savedTab>;
export type SavedPane = z.infer<typeof savedPane>;

export const filesStored = {
  'files-panes': defineStored({
    version: 1,
    schema: z.object({ left: savedPane, right: savedPane, activeSide: z.enum(['left', 'right']) }),
    initial: { left: { tabs: [], activeTab: 0 }, right: { tabs: [], activeTab: 0 }, activeSide: 'left' },
  }),
  'files-settings': defineStored({
    version: 1,
    schema: z.object({
      leftShare: z.number().min(0).max(1),
      showsHidden: z.boolean(),
      columns: z.array(
        z.object({
          id: z.enum(columnIds),
          widthPx: z.number().min(columnWidthPx.least).max(columnWidthPx.most),
          isShown: z.boolean(),
        }),
      ),
      bookmarks: z.array(path),
      /** Empty for the system's own. */
      terminal: z.string(),
    }),
    initial: { leftShare: 0.5, showsHidden: false, columns: defaultColumns, bookmarks: [], terminal: '' },
  }),
  'files-sidebar': defineStored({
    version: 1,
    /** `folded` has the names of the sections that are closed. */
    schema: z.object({ isShown: z.boolean(), widthPx: z.number().positive(), folded: z.array(z.string()) }),
    initial: { isShown: false, widthPx: 190, folded: [] },
  }),
  /** Apart from the panes, which are saved at every move of the cursor. */
  'files-results': defineStored({ version: 1, schema: z.record(z.string(), z.array(path)), initial: {} }),
};
