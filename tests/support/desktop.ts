// A Linux desktop's applications, made of small scripts that write down how they were started.
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { writeTree } from './folders';

const entry = (name: string, exec: string, more = '') =>
  `[Desktop Entry]\nType=Application\nName=${name}\nExec=${exec}\n${more}\n`;

export function installDesktop(folder: string) {
  const [program, log] = [`${folder}/record`, `${folder}/log`];
  writeTree(folder, {
    record: `#!/bin/sh\nline=$(printf '%s|' "$@")\nprintf '%s\\n' "$line" >> '${log}'\n`,
    'share/mime/globs2': '50:text/plain:*.txt\n50:text/markdown:*.md\n50:image/png:*.png\n',
    'share/applications/notes.desktop': entry('Notes', `${program} notes %F`, 'MimeType=text/plain;'),
    'share/applications/marker.desktop': entry('Marker', `${program} "a b" %f`, 'MimeType=text/markdown;'),
    'share/applications/paint.desktop': entry('Paint', `sh -c "${program} paint %f"`, 'MimeType=image/png;'),
    'share/applications/gone.desktop': entry('Gone', `${folder}/gone %f`, 'MimeType=text/plain;'),
  });
  chmodSync(program, 0o755);
  return {
    program,
    env: {
      XDG_DATA_DIRS: `${folder}/share`,
      XDG_CONFIG_HOME: `${folder}/config`,
      XDG_CONFIG_DIRS: `${folder}/config`,
    },
    /** The arguments of each start so far. */
    starts: () =>
      (existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1) : []).map((line) =>
        line.split('|').slice(0, -1),
      ),
  };
}
