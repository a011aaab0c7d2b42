// Runs once before the unit tests. Their files run side by side, and apt allows one install at a time.
import { ensureArchivers } from './archives';
import { ensureDiskTools } from './disks';
import { makeTemporaryFolder, removeFolder } from './folders';
import { canServe, ensureOpenSsh } from './openssh';

export function setup() {
  ensureArchivers();
  ensureDiskTools();
  if (canServe) ensureOpenSsh();
  // No test may write in the real journal.
  const home = (process.env.TWINDECK_HOME = makeTemporaryFolder());
  return () => removeFolder(home);
}
