import type { z } from 'zod';
import type { ValueOf } from './channel';
import { type AppEvents, appChannels } from './channels/app';
import { archivesChannels } from './channels/archives';
import { desktopChannels } from './channels/desktop';
import { duplicatesChannels } from './channels/duplicates';
import { documentsChannels } from './channels/documents';
import { type FilesEvents, filesChannels } from './channels/files';
import { type FindEvents, findChannels } from './channels/find';
import { type GotoEvents, gotoChannels } from './channels/goto';
import { gradesChannels } from './channels/grades';
import { historyChannels } from './channels/history';
import { type JobsEvents, jobsChannels } from './channels/jobs';
import { looksChannels } from './channels/looks';
import { placesChannels } from './channels/places';
import { type ProgramsEvents, programsChannels } from './channels/programs';
import { renameChannels } from './channels/rename';
import { type ServersEvents, serversChannels } from './channels/servers';
import { storeChannels } from './channels/store';
import { syncChannels } from './channels/sync';
import { toolsChannels } from './channels/tools';
import { type TransferEvents, transferChannels } from './channels/transfer';
import { usageChannels } from './channels/usage';
import { viewerChannels } from './channels/viewer';
import type { Reply } from '../failure';

/** Everything the window can ask of the main process. A channel is named GROUP:ACTION. */
export const channels = {
  ...appChannels,
  ...archivesChannels,
  ...desktopChannels,
  ...duplicatesChannels,
  ...documentsChannels,
  ...filesChannels,
  ...findChannels,
  ...gotoChannels,
  ...gradesChannels,
  ...historyChannels,
  ...jobsChannels,
  ...looksChannels,
  ...placesChannels,
  ...programsChannels,
  ...renameChannels,
  ...serversChannels,
  ...storeChannels,
  ...syncChannels,
  ...toolsChannels,
  ...transferChannels,
  ...usageChannels,
  ...viewerChannels,
};

/** Everything the main process can tell the window unasked. */
export type Events = AppEvents &
  FilesEvents &
  FindEvents &
  GotoEvents &
  JobsEvents &
  ProgramsEvents &
  ServersEvents &
  TransferEvents;

export type ChannelName = keyof typeof channels;
export type RequestTo<Name extends ChannelName> = z.input<(typeof channels)[Name]['request']>;
export type ValueFrom<Name extends ChannelName> = ValueOf<(typeof channels)[Name]>;

/** What the main process provides for one group of channels. A handler fails by throwing a UserError. */
export type Handlers<Group extends string> = {
  [Name in ChannelName & `${Group}:${string}`]: (
    request: z.output<(typeof channels)[Name]['request']>,
  ) => ValueFrom<Name> | Promise<ValueFrom<Name>>;
};

/** What the preload script exposes as `window.twindeck`. */
export interface Bridge<DroppedFile> {
  readonly platform: string;
  invoke(channel: string, request: unknown): Promise<Reply<unknown>>;
  listen(listener: (event: string, payload: unknown) => void): void;
  /** The path of a file dropped from another app; empty if it is not on a disk. */
  pathOf(file: DroppedFile): string;
}
