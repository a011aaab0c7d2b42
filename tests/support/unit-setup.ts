// Runs once before the unit tests. Their files run side by side, and apt allows one install at a time.
export { ensureArchivers as setup } from './archives';
