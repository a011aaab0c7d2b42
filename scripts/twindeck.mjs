#!/usr/bin/env node
import { launch } from './setup/launch.mjs';
import { runScript } from './setup/project.mjs';

await runScript(() => launch(process.argv.slice(2), { command: 'twindeck' }));
