import { expect, test } from 'vitest';
import { actions, carryOut, compare, ownTrash, setDate } from '../../../support/sync';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const [onMac, onPc] = ['résumé'.normalize('NFD'), 'résumé'.normalize('NFC')];

test.each(['update-right', 'mirror-right', 'both'] as const)(
  '%s takes the Mac and PC spellings of a name for one',
  async (mode) => {
    const trash = ownTrash();
    const left = folderWith({
      [`${onMac}.txt`]: 'newer',
      [`${onMac}/${onPc}`]: 'newer',
      [`${onMac}/added`]: 'a',
    });
    const right = folderWith({ [`${onPc}.txt`]: 'old', [`${onPc}/${onMac}`]: 'old' });
    for (const name of Object.keys(readTree(right))) setDate(`${right}/${name}`, 0);
    await carryOut(await compare(left, right), mode);
    expect(readTree(right)).toEqual({
      [`${onPc}.txt`]: 'newer',
      [`${onPc}/${onMac}`]: 'newer',
      [`${onPc}/added`]: 'a',
    });
    expect([(await compare(left, right)).differences, readTree(trash)]).toEqual([[], {}]);
  },
);

test('a folder that holds both spellings keeps them apart', async () => {
  const [left, right] = [folderWith({ [onMac]: 'mac', [onPc]: 'pc' }), folderWith({ [onPc]: 'pc' })];
  expect(actions(await compare(left, right, { by: 'content' }), 'mirror-right')).toEqual([
    `copy right ${onMac}`,
  ]);
});
