import { appDocuments } from '../app/documents';
import { textCacheDocuments } from '../documents/documents';
import { filesDocuments } from '../files/documents';
import { findDocuments } from '../find/documents';
import { gamesDocuments } from '../games/documents';
import { gradesDocuments } from '../grades/documents';
import { renameDocuments } from '../rename/documents';
import { syncDocuments } from '../sync/documents';
import { transferDocuments } from '../transfer/documents';
import { viewerDocuments } from '../viewer/documents';

/** Everything the store keeps. Each is the file NAME.json, or NAME.KEY.json when there is one for each key. */
export const documents = {
  ...appDocuments,
  ...filesDocuments,
  ...findDocuments,
  ...gamesDocuments,
  ...gradesDocuments,
  ...renameDocuments,
  ...syncDocuments,
  ...textCacheDocuments,
  ...transferDocuments,
  ...viewerDocuments,
};

export type DocumentName = keyof typeof documents;
export type DocumentValue<Name extends DocumentName> = (typeof documents)[Name]['initial'];
