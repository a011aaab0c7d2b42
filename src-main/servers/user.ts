// Who is there when a server wants something: the window or the terminal. It loads with the first connection.
import type { SavedServer } from '@shared/servers/stored';
import type { User } from '@workers/servers/secrets';

export interface ServerUser extends User {
  saved(): readonly SavedServer[];
}

let load: () => Promise<ServerUser> = () => Promise.reject(new Error('Nobody has been named to sign in.'));

export const setServerUser = (loader: typeof load) => void (load = loader);
export const serverUser = () => load();
