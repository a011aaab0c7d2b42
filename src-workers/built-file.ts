import { join } from 'node:path';

/** The built form of a worker, such as `builtFile('find.worker.cjs')` for find/find.worker.ts. */
export function builtFile(name: string): string {
  return join(BUILD_FOLDER, name);
}
