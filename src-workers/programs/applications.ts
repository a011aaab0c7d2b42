// The applications that the system knows for a file, on each system.
import { spawnSync } from 'node:child_process';
import { basename, dirname } from 'node:path';
import { UserError } from '@shared/failure';
import type { Application, Applications } from '@shared/programs/applications';
import { windowsProgram } from '../files/find-program';
import { acceptsFiles, desktopEntries, idsFor, runsOf } from './desktop-entries';
import { launch } from './launch';
import { MediaTypes } from './media-types';

/** Of a larger choice, the first files speak for the rest. */
const maxJudged = 500;

const macScript = `function run([path]) {
  ObjC.import('AppKit');
  const urls = $.NSWorkspace.sharedWorkspace.URLsForApplicationsToOpenURL($.NSURL.fileURLWithPath(path));
  return urls.js.map((url) => url.path.js).join('\\n');
}`;

function onLinux(files: readonly string[]): Applications {
  const [entries, types] = [desktopEntries(), new MediaTypes()];
  const [first = [], ...rest] = types
    .among(files.slice(0, maxJudged))
    .map((type) => idsFor(type, entries, types));
  const fitting = [...first]
    .filter((id) => rest.every((ids) => ids.has(id)))
    .flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
  const others = entries.filter((entry) => entry.isListed && acceptsFiles(entry) && !fitting.includes(entry));
  const brief = ({ id, name }: Application) => ({ id, name });
  return { fitting: fitting.map(brief), others: others.map(brief) };
}

function onMac([file = '']: readonly string[]): Applications {
  const { stdout, status } = spawnSync('/usr/bin/osascript', ['-l', 'JavaScript', '-e', macScript, file], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new UserError('other', `macOS did not say which applications open ${file}.`, file);
  const found = stdout.split('\n').filter(Boolean);
  return { fitting: found.map((id) => ({ id, name: basename(id, '.app') })), others: [] };
}

/** Windows shows its own list. */
const windowsChooser = () => windowsProgram('OpenWith.exe');

export function applicationsFor(files: readonly string[]): Applications {
  if (process.platform === 'win32')
    return { fitting: [{ id: windowsChooser(), name: 'Choose an application…' }], others: [] };
  return process.platform === 'darwin' ? onMac(files) : onLinux(files);
}

export function openWith({
  id,
  files,
  terminal,
}: {
  id: string;
  files: string[];
  terminal: string;
}): Promise<void> {
  const folder = dirname(files[0] ?? '');
  if (process.platform === 'win32')
    return launch({ runs: files.map((file) => [windowsChooser(), file]), folder });
  if (process.platform === 'darwin') return launch({ runs: [['/usr/bin/open', '-a', id, ...files]], folder });
  const entry = desktopEntries().find((one) => one.id === id);
  if (!entry) throw new UserError('not-found', `The application ${id} is no longer installed.`);
  return launch({ runs: runsOf(entry, files), folder, terminal: entry.needsTerminal ? terminal : undefined });
}
