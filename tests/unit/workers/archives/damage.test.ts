import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '@shared/failure';
import { gather } from '@workers/archives/chunks';
import { readArchive } from '@workers/archives/read';
import { shell } from '../../../support/archives';
import { folderWith } from '../../../support/unit';

const text = Array.from({ length: 300 }, (_, line) => `line ${line}\n`).join('');
const packers = [
  'zip -qX x.zip a b; mv x.zip x',
  'tar czf x a b',
  'tar cjf x a b',
  'tar cJf x a b',
  'tar c a b | zstd > x',
  '7zz a x. a b',
];

test.each(packers)(
  'after %s, a changed or missing byte gives the true content or a plain refusal',
  async (packer) => {
    const folder = folderWith({ a: text, b: text });
    shell(folder, packer);
    const whole = readFileSync(`${folder}/x`);
    async function contentsOf(archive: Buffer) {
      const contents: string[] = [];
      for await (const entry of readArchive(archive))
        contents.push(String(await gather(entry.content(), 1e6)));
      return contents;
    }
    const place = fc.nat(whole.length - 1);
    const property = fc.asyncProperty(
      place,
      fc.integer({ min: 1, max: 255 }),
      fc.boolean(),
      async (at, bits, isCut) => {
        const spoilt = Buffer.from(isCut ? whole.subarray(0, at) : whole);
        if (!isCut) spoilt[at] ^= bits;
        const outcome = await contentsOf(spoilt).catch((error) => error);
        if (!(outcome instanceof UserError)) expect(outcome).toEqual([text, text]);
      },
    );
    await fc.assert(property, { seed: 9, numRuns: 12 });
  },
);
