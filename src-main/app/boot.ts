// Electron's entry. V8's compile cache has to be on before the code that it should cover is loaded.
import { existsSync } from 'node:fs';
import nodeModule from 'node:module';
import { join } from 'node:path';
import { dataFolder } from '../store/folders';

/** Electron's Node is newer than the Node 20 whose types the project uses. */
const { enableCompileCache } = nodeModule as unknown as { enableCompileCache: (folder: string) => void };

// The cache would make a missing data folder readable by all, so the first start goes without.
if (existsSync(dataFolder())) enableCompileCache(join(dataFolder(), 'chromium', 'main-code-cache'));
void import('./main');
