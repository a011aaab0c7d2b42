// npm run screenshots  takes the manual's pictures from the real app, and renders the icons in assets/.
import { runPlaywright } from './playwright.mjs';
import { runScript } from './setup/project.mjs';

await runScript(() => runPlaywright('screenshots', process.argv.slice(2)));
