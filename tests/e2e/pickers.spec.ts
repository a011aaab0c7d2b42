import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';

test('a picker opens at home, and then where the last one ended', async ({ launch, sandbox }) => {
  const folder = writeTree(`${sandbox}/marks`, { 'class.csv': 'Student;Maths\nAl Reed;87\n' });
  const { electron, page, home } = await launch();
  await electron.evaluate(({ dialog }, path) => {
    globalThis.starts = [];
    dialog.showOpenDialog = async (_window, { defaultPath }) => {
      globalThis.starts.push(defaultPath);
      return { canceled: false, filePaths: [path] };
    };
  }, `${folder}/class.csv`);
  const pick = () => page.evaluate(() => window.twindeck.invoke('desktop:pick-file', { title: 'Open' }));
  await pick();
  await pick();
  expect(await electron.evaluate(() => globalThis.starts)).toEqual([home, folder]);
});
