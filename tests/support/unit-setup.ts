// Runs once before the unit tests. Their files run side by side, and apt allows one install at a time.
import { ensureArchivers } from './archives';
import { ensureDiskTools } from './disks';

export function setup() {
  ensureArchivers();
  ensureDiskTools();
}
