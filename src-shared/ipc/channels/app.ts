import { z } from 'zod';
import type { LaunchRequest } from '../../app/launch-request';
import { channel, nothing } from '../channel';

export interface AppInfo {
  readonly version: string;
  readonly electronVersion: string;
  readonly homeFolder: string;
  readonly dataFolder: string;
  readonly logFile: string;
  readonly hardwareThreads: number;
  /** What the command line asked for; empty after a reload. */
  readonly launch: LaunchRequest;
  /** Warnings raised before the window could show them. */
  readonly notices: readonly string[];
}

export const appChannels = {
  /** The window's first request. From then on it receives events and is asked before closing. */
  'app:hello': channel(nothing).returns<AppInfo>(),
  'app:log': channel(z.string().max(20_000)).returns(),
  'app:set-full-screen': channel(z.boolean()).returns(),
  'app:request-close': channel(nothing).returns(),
  /** The answer to 'app:close-requested', once nothing objects. */
  'app:close': channel(nothing).returns(),
};

export interface AppEvents {
  /** Twindeck was started again while running. */
  'app:launched': LaunchRequest;
  'app:notice': string;
  'app:close-requested': undefined;
  'app:full-screen': boolean;
}
