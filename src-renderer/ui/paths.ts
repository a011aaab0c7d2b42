import { pathsFor } from '@shared/files/paths';
import { platform } from '../app/ipc';

/** Path logic for the system that the window runs on. */
export const paths = pathsFor(platform);
