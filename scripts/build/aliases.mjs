import { join } from 'node:path';
import { root } from '../setup/project.mjs';

/** How one layer names another. tsconfig.base.json has the same list. */
export const alias = {
  '@shared': join(root, 'src-shared'),
  '@workers': join(root, 'src-workers'),
  '@main': join(root, 'src-main'),
  '@renderer': join(root, 'src-renderer'),
  '@assets': join(root, 'assets'),
};
