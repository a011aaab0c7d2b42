import type { Events } from '@shared/ipc/contract';
import type { JobQueue } from './jobs/queue';
import type { Log } from './store/log';
import type { Store } from './store/store';

/** What the app gives each feature's handlers. */
export interface Services {
  readonly store: Store;
  readonly jobs: JobQueue;
  readonly log: Log;
  /** Tells the window something; dropped while there is none. */
  readonly send: <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;
  /** Shows a warning in the window, as soon as there is one. */
  readonly notify: (message: string) => void;
}
