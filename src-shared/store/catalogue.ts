import { appStored } from '../app/stored';
import { textCacheStored } from '../documents/stored';
import { filesStored } from '../files/stored';
import { findStored } from '../find/stored';
import { gamesStored } from '../games/stored';
import { gotoStored } from '../goto/stored';
import { gradesStored } from '../grades/stored';
import { thumbnailsStored } from '../looks/thumbnails';
import { programsStored } from '../programs/stored';
import { renameStored } from '../rename/stored';
import { serversStored } from '../servers/stored';
import { syncStored } from '../sync/stored';
import { transferStored } from '../transfer/stored';
import { viewerStored } from '../viewer/stored';

/** Everything the store keeps. Each is the file NAME.json, or NAME.KEY.json when there is one for each key. */
export const storedFiles = {
  ...appStored,
  ...filesStored,
  ...findStored,
  ...gamesStored,
  ...gotoStored,
  ...gradesStored,
  ...programsStored,
  ...renameStored,
  ...serversStored,
  ...syncStored,
  ...textCacheStored,
  ...transferStored,
  ...thumbnailsStored,
  ...viewerStored,
};

export type StoredName = keyof typeof storedFiles;
export type StoredValue<Name extends StoredName> = (typeof storedFiles)[Name]['initial'];
