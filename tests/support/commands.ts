// Fills the window's command registry without a window, from every module that registers commands.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { storedFiles } from '@shared/store/catalogue';
import { root } from '../../scripts/setup/project.mjs';

/** As much of a window as those modules touch while they load. Main answers as at a first start on Linux. */
export function standInForWindow() {
  const ignore = () => {};
  const invoke = async (channel, request) => ({
    ok: true,
    value: channel === 'store:read' ? storedFiles[request.name].initial : [],
  });
  vi.stubGlobal('twindeck', { platform: 'linux', invoke, listen: ignore });
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('navigator', { userAgent: 'Linux', platform: 'Linux' });
  vi.stubGlobal('addEventListener', ignore);
  vi.stubGlobal('matchMedia', () => ({ addEventListener: ignore }));
  vi.stubGlobal('FontFace', Object);
  vi.stubGlobal('document', {
    documentElement: { dataset: {}, style: {} },
    fonts: new Set(),
    addEventListener: ignore,
  });
}

export async function loadCommands() {
  standInForWindow();
  const { allCommands } = await import('@renderer/commands/registry');
  const folder = join(root, 'src-renderer');
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted()) {
    const path = join(folder, file);
    if (
      !/\.tsx?$/.test(file) ||
      !/(?<!function )\bregister(Pane)?Commands\(/.test(readFileSync(path, 'utf8'))
    )
      continue;
    // Some register as they load, and the others export a function that does.
    for (const [name, register] of Object.entries(await import(path)))
      if (/^register(?!PaneCommands)/.test(name)) await register();
  }
  return allCommands();
}
