// Lists folders for src-main/goto/walk.ts, which kills it if a disk hangs.
import { serveParent } from '../serve-parent';
import { listFolders } from './list-folders';

serveParent(listFolders);
