import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, readdirSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { connect } from '@main/servers/connect';
import { askServer } from '@main/servers/process';
import { mountMemory } from '../../../support/disks';
import { app } from '../../../support/handlers';
import { canServe } from '../../../support/openssh';
import { withServers } from '../../../support/servers';
import { readTree } from '../../../support/trees';
import { folderWith, launcher, twindeck } from '../../../support/unit';

const { serve } = withServers({ old: { denies: 'posix-rename' } });
const big = randomBytes(40e6);

async function journey(way: string, options?: Parameters<typeof serve>[1]) {
  const isUp = way === 'up';
  const server = await serve(isUp ? {} : { big }, options);
  const here = folderWith(isUp ? { big } : {});
  const [from, to] = isUp ? [here, server.disk] : [server.disk, here];
  const [source, target] = isUp ? [`${here}/big`, server.url] : [`${server.url}/big`, here];
  return { ...server, ...app(), from, to, source, target };
}

describe.runIf(canServe)('a server in trouble', () => {
  test.each(['up', 'down'])('a file on its way %s goes on where the connection was cut', async (way) => {
    const { wire, start, finished, last, source, target, from, to } = await journey(way);
    wire.after(30e6, wire.cut);
    await start([source], target, { isMove: true });
    await finished();
    expect([readdirSync(from), readdirSync(to), wire.connectionCount]).toEqual([[], ['big'], 2]);
    expect(readFileSync(`${to}/big`).equals(big)).toBe(true);
    expect(wire.bytes).toBeLessThan(55e6);
    expect(last().progress.read().bytesDone).toBe(big.length);
  });

  test.each([
    ['up', 'original'],
    ['down', 'original'],
    ['up', 'part'],
    ['down', 'part'],
  ])('going %s, it starts again if the %s has changed meanwhile', async (way, what) => {
    const { wire, start, finished, source, target, from, to } = await journey(way);
    wire.after(20e6, () => {
      wire.cut();
      const file = openSync(what === 'part' ? `${to}/${readdirSync(to)[0]}` : `${from}/big`, 'r+');
      writeSync(file, 'changed', 1000);
      closeSync(file);
    });
    await start([source], target);
    await finished();
    expect(readFileSync(`${to}/big`).equals(readFileSync(`${from}/big`))).toBe(true);
  });

  test('a line that goes silent is given up and connected again', async () => {
    const { wire, start, finished, source, target, to } = await journey('up', {
      settings: 'ServerAliveInterval 1\nServerAliveCountMax 2',
    });
    wire.after(10e6, () => (wire.hold(), (wire.isHeld = false)));
    await start([source], target);
    await finished();
    expect([readFileSync(`${to}/big`).equals(big), wire.connectionCount]).toEqual([true, 2]);
  });

  test('a server that stays away is asked about once, holds up no other, and Retry goes on', async () => {
    const [other, { wire, start, reaches, finished, last, source, target, from, to }] = [
      await serve({ a: 'a' }),
      await journey('up'),
    ];
    const more = Array.from({ length: 50 }, (_, index) => `${from}/${index}`);
    wire.after(30e6, () => ((wire.isDown = true), wire.cut()));
    for (const path of more) writeFileSync(path, big.subarray(0, 1e6));
    await start([source, ...more], target);
    await connect([other.url]);
    await expect.poll(() => wire.isDown, { timeout: 60_000 }).toBe(true);
    expect(await askServer('list', other.url)).toMatchObject([{ name: 'a' }]);
    await reaches('waiting');
    expect(last().snapshot().question.message).toContain('Could not connect');
    wire.isDown = false;
    last().answer({ choice: 'retry', forAll: false });
    await finished();
    expect([readdirSync(to).length, readFileSync(`${to}/big`).equals(big)]).toEqual([51, true]);
  });

  test.each(['up', 'down'])('going %s, a pause stops the bytes and a cancel leaves no part', async (way) => {
    const { wire, start, reaches, last, source, target, from, to } = await journey(way);
    wire.after(2e6, () => last().pause());
    await start([source], target, { isMove: true });
    await reaches('paused');
    // Requests are answered in order, so the second one's answer comes behind all that was under way.
    for (let round = 0; round < 20; round++)
      await askServer('facts', { path: way === 'up' ? target : source });
    expect(wire.bytes).toBeLessThan(30e6);
    expect(readdirSync(to)).toEqual([expect.stringMatching(/^\.twindeck-.*\.part$/)]);
    last().cancel();
    await reaches('cancelled');
    expect([readdirSync(from), readdirSync(to), last().isAbandoned]).toEqual([['big'], [], false]);
  });

  test('a cancel does not wait for a dead server', async () => {
    const { wire, start, reaches, last, source, target, from } = await journey('up');
    wire.after(2e6, () => (wire.hold(), last().cancel()));
    await start([source], target, { isMove: true });
    await reaches('cancelled');
    expect([readdirSync(from), last().isAbandoned]).toEqual([['big'], false]);
  });

  test('a full disk is named, costs neither the old file nor the source, and Retry goes on', async (context) => {
    const disk = mountMemory(context, 6e6);
    const { root } = await serve();
    writeFileSync(`${disk}/a`, 'old');
    writeFileSync(`${disk}/ballast`, big.subarray(0, 4e6));
    const here = folderWith({ a: big.subarray(0, 5e6) });
    const { status, stderr } = await twindeck([
      'move',
      '--on-conflict',
      'overwrite',
      `${here}/a`,
      root + disk,
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("the server's disk is full")]);
    expect([readdirSync(disk), readFileSync(`${disk}/a`, 'utf8'), readdirSync(here)]).toEqual([
      ['a', 'ballast'],
      'old',
      ['a'],
    ]);

    const { start, reaches, finished, last } = app();
    await start([`${here}/a`], root + disk, { name: 'b' });
    await reaches('waiting');
    rmSync(`${disk}/ballast`);
    last().answer({ choice: 'retry', forAll: false });
    await finished();
    expect(readFileSync(`${disk}/b`).equals(big.subarray(0, 5e6))).toBe(true);
  });

  test('a killed move is finished from the history, and its part is cleared away', async () => {
    const { wire, env, handlers, revise, from, to, target } = await journey('up');
    writeFileSync(`${from}/a`, 'small');
    const command = spawn(process.execPath, [launcher, 'move', from, target], {
      env: { ...process.env, ...env },
    });
    wire.after(20e6, () => command.kill('SIGKILL'));
    await once(command, 'exit');
    const arrived = `${to}/${readdirSync(to)[0]}`;
    expect(readdirSync(arrived)).toEqual([expect.stringMatching(/\.part$/), 'a']);
    await revise('finish', (await handlers['history:interrupted']())[0].id);
    expect([readdirSync(arrived), readFileSync(`${arrived}/big`).equals(big)]).toEqual([['a', 'big'], true]);
    expect(() => readdirSync(from)).toThrow('ENOENT');
  });

  test('wherever the line is cut, a move over old files ends whole, with or without posix-rename', async () => {
    const files = { 't/a': 'new a', 't/sub/b': 'new b', 't/sub/c': 'new c', 't/other/d': 'new d' };
    const cuts = fc.array(fc.integer({ min: 1, max: 9000 }), { minLength: 1, maxLength: 2 });
    const property = fc.asyncProperty(
      fc.constantFrom('plain', 'old'),
      fc.boolean(),
      cuts,
      async (kind, isUp, places) => {
        const old = { 't/a': 'old', 't/sub/b': 'old' };
        const { wire, url, disk } = await serve(isUp ? old : files, { kind });
        const here = folderWith(isUp ? files : old);
        const { start, last } = app();
        await start([`${isUp ? here : url}/t`], isUp ? url : here, { isMove: true });
        for (const place of places) wire.after(place, wire.cut);
        const job = last().on(
          'change',
          () =>
            job.snapshot().question?.kind === 'conflict' && job.answer({ choice: 'overwrite', forAll: true }),
        );
        expect([(await job.ended()).status, job.problems]).toEqual(['done', []]);
        expect([readTree(isUp ? disk : here), readTree(isUp ? here : disk)]).toEqual([files, {}]);
      },
    );
    await fc.assert(property, {
      seed: 21,
      numRuns: Number(process.env.TWINDECK_PROPERTY_CUTS ?? 10),
      endOnFailure: true,
    });
  }, 3_600_000);
});
