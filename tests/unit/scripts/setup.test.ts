import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parseAppArguments } from '@main/cli/app-arguments';
import { installerEnvironment, programIn } from '../../../scripts/setup/electron-runtime.mjs';
import { requireUsableNode, root } from '../../../scripts/setup/project.mjs';

test('a Node on which the tools would fail is refused by name', () => {
  for (const version of ['18.20.0', '20.18.3', '21.7.3', '22.11.0'])
    expect(() => requireUsableNode(version)).toThrow(`this is ${version}`);
  for (const version of ['20.19.0', '22.12.0', '24.0.0'])
    expect(() => requireUsableNode(version)).not.toThrow();
});

test('an Electron release on macOS has its program inside the bundle', () => {
  expect(programIn('dist', 'darwin')).toBe(join('dist', 'Electron.app', 'Contents', 'MacOS', 'Electron'));
});

test("Electron's download goes through the proxy that other programs use", () => {
  expect(installerEnvironment({ https_proxy: 'http://proxy.invalid' })).toHaveProperty(
    'ELECTRON_GET_USE_PROXY',
  );
  expect(installerEnvironment({ HTTPS_PROXY: '' })).not.toHaveProperty('ELECTRON_GET_USE_PROXY');
});

test('the app opens a folder that a desktop names by its address', () => {
  const folder = join(root, 'my papers é');
  expect(parseAppArguments([pathToFileURL(folder).href], root).left).toBe(folder);
  expect(() => parseAppArguments(['file:///a%2Fb'], root)).toThrow('is not the address of a folder');
});
