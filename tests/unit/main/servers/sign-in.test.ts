import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '@main/servers/connect';
import { askServer } from '@main/servers/process';
import { ownHome } from '../../../support/handlers';
import { canServe, makeKey, password, startKeyring } from '../../../support/openssh';
import { startPretender } from '../../../support/pretender';
import { withServers } from '../../../support/servers';
import { readTree } from '../../../support/trees';
import { folderWith, launcher, twindeck } from '../../../support/unit';

const { serve, user, home, folder } = withServers({
  both: { settings: ['AuthenticationMethods publickey,password'] },
});
const [config, knownHosts] = [`${home}/.ssh/config`, `${home}/.ssh/known_hosts`];
const saying =
  (...answers: string[]) =>
  () =>
    answers.length > 0 ? { responses: [answers.shift()], keeps: false } : undefined;

/** A server that is reached by its number, for which the user has no key. */
async function byNumber(options?: Parameters<typeof serve>[1]) {
  const server = await serve({ a: 'alpha' }, options);
  const root = `sftp://guest@127.0.0.1:${server.wire.port}`;
  onTestFinished(() => askServer('disconnect', root));
  return { ...server, root, url: root + server.disk };
}

describe.runIf(canServe)('host keys', () => {
  test('a new one shows its fingerprint, is kept only if trusted, and is then found by ssh-keygen too', async () => {
    const { url, wire, sshd } = await serve({}, { settings: 'HashKnownHosts yes' });
    writeFileSync(knownHosts, '# No line end');
    const fingerprint = execFileSync('ssh-keygen', ['-lf', '-'], {
      input: sshd.hostKeys[0],
      encoding: 'utf8',
    }).split(' ')[1];
    const refused = await twindeck(['find', 'x', url]);
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining(fingerprint)]);
    await expect(connect([url])).rejects.toMatchObject({ code: 'cancelled' });
    expect([user.asked, readFileSync(knownHosts, 'utf8')]).toMatchObject([
      [{ kind: 'host-key', fingerprint }],
      '# No line end',
    ]);
    user.answer = saying('');
    await connect([url]);
    const found = execFileSync('ssh-keygen', ['-F', `[127.0.0.1]:${wire.port}`, '-f', knownHosts], {
      encoding: 'utf8',
    });
    expect(found).toMatch(/^\|1\|.* ssh-ed25519 /m);
  });

  test('one that is on file is found: hashed, by a pattern, among others, and of another type', async () => {
    const { url, root, wire, sshd } = await serve();
    const [name, [first, second]] = [`[127.0.0.1]:${wire.port}`, sshd.hostKeys];
    const stranger = makeKey(`${folderWith()}/key`);
    for (const lines of [
      `${name} ${second}`,
      `other,[127.*]:* ${first} note\r\n`,
      `${name} ${stranger}\n${name} ${first}`,
      'hashed',
    ]) {
      writeFileSync(knownHosts, lines === 'hashed' ? `${name} ${first}\n` : lines);
      if (lines === 'hashed') execFileSync('ssh-keygen', ['-Hf', knownHosts], { stdio: 'ignore' });
      await connect([url]);
      await askServer('disconnect', root);
    }
    expect([user.asked, wire.connectionCount]).toEqual([[], 4]);
  });

  test('one that has changed or is revoked is refused without a question', async () => {
    const { url, wire, sshd } = await serve();
    const name = `[127.0.0.1]:${wire.port}`;
    user.answer = saying('', '', '');
    for (const type of ['ed25519', 'rsa']) {
      writeFileSync(
        knownHosts,
        `\n${name} ${makeKey(`${folderWith()}/key`, { type, options: ['-b', '1024'] })}\n`,
      );
      execFileSync('ssh-keygen', ['-Hf', knownHosts], { stdio: 'ignore' });
      await expect(connect([url])).rejects.toThrow(/has changed.*line \d of .*known_hosts.*ssh-keygen -R/);
    }
    writeFileSync(knownHosts, `${name} ${sshd.hostKeys[0]}\n@revoked * ${sshd.hostKeys[0]}\n`);
    await expect(connect([url])).rejects.toThrow('revoked in line 2');
    expect(user.asked).toEqual([]);
  });
});

describe.runIf(canServe)('signing in', () => {
  test('a wrong password is asked for again, three times at most, and the right one serves after a cut', async () => {
    const { url, wire } = await byNumber();
    user.answer = saying('no', 'nor', 'never', 'wrong', password);
    await expect(connect([url])).rejects.toThrow('did not accept the password for the user guest');
    await expect(askServer('list', url)).rejects.toMatchObject({ code: 'not-connected' });
    await connect([url]);
    expect(user.asked.map(({ wasWrong }) => wasWrong)).toEqual([false, true, true, false, true]);
    wire.cut();
    await expect.poll(() => askServer('list', url), { timeout: 30_000 }).toHaveLength(1);
    expect([user.asked.length, wire.connectionCount]).toEqual([5, 3]);
  });

  test.each([
    ['ed25519', []],
    ['ecdsa', []],
    ['rsa', ['-b', '2048', '-m', 'PEM']],
  ])(
    'a locked %s key asks for its passphrase, and one that the server would not take does not',
    async (type, options) => {
      const keys = folderWith();
      const { url, sshd } = await byNumber({
        settings: `IdentityFile ${keys}/unwanted\nIdentityFile ${keys}/wanted`,
      });
      makeKey(`${keys}/unwanted`, { passphrase: 'unknown' });
      appendFileSync(
        sshd.authorized,
        `${makeKey(`${keys}/wanted`, { type, options, passphrase: 'sésame' })}\n`,
      );
      for (const name of ['unwanted', 'wanted']) rmSync(`${keys}/${name}.pub`);
      user.answer = saying('wrong', 'sésame');
      await connect([url]);
      expect(user.asked).toMatchObject(
        [false, true].map((wasWrong) => ({ instructions: `The key ${keys}/wanted is locked.`, wasWrong })),
      );
    },
  );

  test("the agent's keys are tried, unless the configuration keeps to its own", async () => {
    const { url, sshd, root } = await byNumber();
    const agent = spawn('ssh-agent', ['-D', '-a', process.env.SSH_AUTH_SOCK]);
    onTestFinished(() => void agent.kill());
    await once(agent.stdout, 'data');
    execFileSync('ssh-add', [sshd.keyFile], { stdio: 'ignore' });
    await connect([url]);
    expect(user.asked).toEqual([]);
    await askServer('disconnect', root);
    writeFileSync(config, 'IdentitiesOnly yes');
    await expect(connect([url])).rejects.toMatchObject({ code: 'cancelled' });
    expect(user.asked).toMatchObject([{ prompts: [{ text: 'Password' }] }]);
  });

  test('a server may want a key and a password, or ask questions of its own', async () => {
    const { url } = await serve({}, { kind: 'both' });
    user.answer = saying(password);
    await connect([url]);
    const port = await startPretender(`${folder}/plain/host-ed25519`, {
      rounds: [
        ['Password: ', 'pw'],
        ['One-time password: ', '123'],
      ],
    });
    const asking = await serve({}, { port });
    user.answer = saying('pw', '999', '123');
    await connect([asking.root]);
    expect(user.asked.map(({ prompts, mayBeKept }) => [prompts[0].text, mayBeKept])).toEqual([
      ['Password', true],
      ['One-time password', false],
      ['One-time password', false],
    ]);
  });

  test('a password goes to the keyring on request alone, to no file, and serves the command line', async () => {
    const { url, root } = await byNumber();
    user.answer = () => ({ responses: [password], keeps: true });
    await connect([url]);
    expect(user.warnings).toEqual([expect.stringContaining('keyring did not take')]);
    await askServer('disconnect', root);
    onTestFinished((await startKeyring(folder)).stop);
    const [env, here] = [ownHome(), folderWith()];
    const copy = () => twindeck(['copy', `${url}/a`, here], { env });
    user.answer = saying(password);
    await connect([url]);
    expect(await copy()).toMatchObject({ status: 2, stderr: expect.stringContaining('no terminal to ask') });

    await askServer('disconnect', root);
    user.answer = () => ({ responses: [password], keeps: true });
    await connect([url]);
    expect([await copy(), readTree(here)]).toMatchObject([{ status: 0 }, { a: 'alpha' }]);
    expect(() =>
      execFileSync('grep', ['-rlF', password, env.TWINDECK_HOME, home, `${folder}/.local`]),
    ).toThrow(expect.objectContaining({ status: 1 }));
    expect([
      await askServer('forgetSecrets', { path: url }),
      await askServer('forgetSecrets', { path: url }),
    ]).toEqual([true, false]);
  });

  test('the command line asks on a terminal without showing the password, and refuses one in an address', async () => {
    const { url, wire } = await byNumber();
    const terminal = spawn('script', [
      '-qec',
      `${process.execPath} ${launcher} find alpha ${url}`,
      '/dev/null',
    ]);
    let shown = '';
    terminal.stdout.on(
      'data',
      (text) => (shown += text).endsWith('): ') && terminal.stdin.write(`${password}\r`),
    );
    expect((await once(terminal, 'close'))[0]).toBe(0);
    expect([shown.includes('alpha'), shown.includes(password)]).toEqual([true, false]);
    for (const secret of ['hunter2', 'hun/ter2']) {
      const { status, stderr } = await twindeck([
        'find',
        'x',
        `sftp://guest:${secret}@127.0.0.1:${wire.port}/`,
      ]);
      expect([status, stderr]).toEqual([
        2,
        'twindeck: Leave the password out of the address. Twindeck asks for it.\n',
      ]);
    }
  });
});

describe.runIf(canServe)('the SSH configuration', () => {
  test('is followed through Include and ProxyJump, and no command of it is run', async () => {
    const [far, near] = [await serve({ a: 'a' }), await serve()];
    mkdirSync(`${home}/.ssh/more`, { recursive: true });
    writeFileSync(`${home}/.ssh/more/hosts.conf`, readFileSync(config, 'utf8').replaceAll('\n', '\r\n'));
    const lines = [
      `Match exec "touch ${home}/ran"`,
      'Host proxied *.wild',
      ' ProxyCommand false',
      `host ${far.alias}`,
      ` proxyjump=${near.alias}`,
    ];
    writeFileSync(config, `\uFEFFInclude more/*.conf\n${lines.join('\n')}`);
    expect(await askServer('configuredHosts', undefined)).toEqual(
      expect.arrayContaining([far.alias, 'proxied']),
    );
    await connect([far.url]);
    expect(await askServer('list', far.url)).toMatchObject([{ name: 'a' }]);
    expect([near.wire.connectionCount, existsSync(`${home}/ran`)]).toEqual([1, false]);
    await expect(connect(['sftp://proxied/'])).rejects.toThrow('ProxyCommand');
    writeFileSync(config, 'Include config');
    await expect(connect([near.url])).rejects.toThrow('form a loop');
  });

  test('a server that never answers is given up, or left at once', async () => {
    const { url, wire } = await serve({}, { settings: 'ConnectTimeout 1' });
    wire.hold();
    await expect(connect([url])).rejects.toThrow('does not answer');
    const leaving = new AbortController();
    const attempt = connect([url], leaving.signal);
    await expect.poll(() => wire.connectionCount).toBe(2);
    leaving.abort();
    await expect(attempt).rejects.toMatchObject({ code: 'cancelled' });
    await expect(askServer('list', url)).rejects.toMatchObject({ code: 'not-connected' });
  });
});
