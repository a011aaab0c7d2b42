import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askHelper } from '@main/helpers/pool';
import { packNames } from '@shared/files/name-list';
import { mountDead } from '../../../support/dead-mount';
import { folderWith } from '../../../support/unit';

const patient = new AbortController().signal;

test('more hung calls than Node has threads hold up no other, and can be given up', async ({ skip }) => {
  const dead = join(folderWith(), 'dead');
  const unmount = mountDead(dead);
  skip(!unmount, 'Mounting is not allowed here.');
  try {
    const stuck = new AbortController();
    const five = Array.from({ length: 5 });
    const outcomes = Promise.allSettled(five.map(() => askHelper('measureFolder', dead, stuck.signal)));
    expect(await askHelper('measureFolder', folderWith({ a: '123' }), patient)).toMatchObject({ bytes: 3 });
    stuck.abort('enough');
    expect(await outcomes).toEqual(five.map(() => ({ status: 'rejected', reason: 'enough' })));
  } finally {
    unmount?.();
  }
});

test('a regular expression that would never end is refused', async () => {
  const listing = { names: packNames([`${'a'.repeat(80)}!`, 'b1']).text, flags: new Uint8Array(2) };
  expect(await askHelper('matchMask', { ...listing, mask: '<^B\\d$' }, patient)).toEqual(Uint8Array.of(0, 1));
  await expect(askHelper('matchMask', { ...listing, mask: '<(a+)+$' }, patient)).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringContaining('takes too long'),
  });
});
