import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { applicationsFor, openWith } from '@workers/programs/applications';
import { launch } from '@workers/programs/launch';
import { installDesktop } from '../../../support/desktop';
import { writeTree } from '../../../support/folders';
import { folderWith } from '../../../support/unit';

function desktop() {
  const folder = folderWith();
  const installed = installDesktop(folder);
  for (const [name, value] of Object.entries({ ...installed.env, XDG_DATA_HOME: `${folder}/own` }))
    vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const offered = (...names: string[]) => {
    const { fitting, others } = applicationsFor(names.map((name) => `${folder}/${name}`));
    return [fitting, others].map((some) => some.map(({ name }) => name));
  };
  return { ...installed, folder, offered };
}

describe.runIf(process.platform === 'linux')('on a Linux desktop', () => {
  test('the installed applications that fit all the files come first', () => {
    const { offered } = desktop();
    expect(offered('A.MD')).toEqual([['Marker', 'Notes'], ['Paint']]);
    expect(offered('a.md', 'b.txt')).toEqual([['Notes'], ['Marker', 'Paint']]);
    expect(offered('a.md', 'c.png')[0]).toEqual([]);
  });

  test('the user’s default, removals and hidden entries count', () => {
    const { offered, folder } = desktop();
    writeTree(folder, {
      'config/mimeapps.list':
        '[Default Applications]\ntext/markdown=paint.desktop\n[Removed Associations]\ntext/markdown=marker.desktop;\n',
      'own/applications/notes.desktop': '[Desktop Entry]\nHidden=true\n',
    });
    expect(offered('a.md')).toEqual([['Paint'], ['Marker']]);
  });

  test('names arrive whole: all at once, one at a time, and through an entry that uses a shell', async () => {
    const { folder, starts } = desktop();
    const files = [`${folder}/it's $(echo x) %f.md`, `${folder}/"b"`];
    for (const id of ['notes', 'marker', 'paint'])
      await openWith({ id: `${id}.desktop`, files, terminal: '' });
    await expect
      .poll(() => new Set(starts()))
      .toEqual(
        new Set([
          ['notes', ...files],
          ...files.flatMap((file) => [
            ['a b', file],
            ['paint', file],
          ]),
        ]),
      );
  });

  test('a program for the terminal is started in one', async () => {
    const { folder, program, starts } = desktop();
    await launch({ runs: [['/bin/cat', 'a b']], folder, terminal: program });
    await expect.poll(starts).toEqual([['-e', '/bin/cat', 'a b']]);
  });

  test('what cannot be started says why, and a bare name is never taken from the folder', async () => {
    const { folder, program, starts } = desktop();
    await expect(launch({ runs: [['record']], folder })).rejects.toThrow('record was not found');
    await expect(launch({ runs: [[program, 'caf\udce9']], folder })).rejects.toThrow('not UTF-8');
    await expect(launch({ runs: Array(31).fill([program]), folder })).rejects.toThrow('The limit is 30');
    expect(starts()).toEqual([]);
  });
});
