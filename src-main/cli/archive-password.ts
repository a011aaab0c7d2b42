// An archive's password on the command line. It is never an argument, which other users of the machine could read.
import { maxPasswordLength } from '@shared/archives/limits';
import { UserError } from '@shared/failure';
import { printable } from '@shared/text/format';
import { diskError } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { native } from '@workers/disk/lossless';
import type { Job } from '../jobs/job';
import { askTerminal } from './ask-terminal';

export const passwordFileOption = { 'password-file': { type: 'string' } } as const;

const maxFileBytes = 65_536;

/** Its first line. It may be a pipe, and `-` is standard input. */
export async function readPasswordFile(path: string): Promise<string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of path === '-' ? process.stdin : fs.createReadStream(native(path))) {
      bytes = Buffer.concat([bytes, chunk as Buffer]);
      if (bytes.length > maxFileBytes) break;
    }
  } catch (error) {
    throw diskError(error, 'read', path);
  }
  const { decodeText } = await import('@workers/text/decode-text');
  const [password = ''] = decodeText(bytes)
    .text.replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/, 1);
  if (password === '' || password.length > maxPasswordLength || password.includes('\0'))
    throw new UserError(
      'bad-input',
      `The first line of ${path} must be a password of 1 to ${maxPasswordLength} characters.`,
    );
  return password;
}

/** Undefined for an empty one. */
const askHidden = async (prompt: string) => (await askTerminal(prompt, true)) || undefined;

/** Twice, since a slip would lock the files away. */
export async function askNewPassword(): Promise<string> {
  if (!process.stdin.isTTY)
    throw new UserError('bad-input', 'There is no terminal to ask for the password on. Use --password-file.');
  const password = await askHidden('Password: ');
  if (password === undefined)
    throw new UserError('bad-input', 'No password was given, so nothing was packed.');
  if (password !== (await askHidden('The same again: ')))
    throw new UserError('bad-input', 'The two passwords differ, so nothing was packed.');
  return password;
}

/** Answers a job's questions for passwords: with the one that was given, or else by asking on a terminal. */
export function supplyPasswords(job: Job, given: string | undefined): void {
  let answered: unknown;
  async function passwordFor(path: string, wasWrong: boolean): Promise<string | undefined> {
    if (given !== undefined) return wasWrong ? undefined : given;
    if (!process.stdin.isTTY) return undefined;
    const prompt = `${wasWrong ? 'That did not open it. ' : ''}Password for ${printable(path)}: `;
    const password = await askTerminal(prompt, true);
    if (password === undefined) job.cancel();
    return password || undefined;
  }
  job.on('change', () => {
    const { question } = job.snapshot();
    if (question?.kind !== 'password' || question === answered) return;
    answered = question;
    void passwordFor(question.path, question.wasWrong).then((password) => {
      if (!job.control.isCancelled)
        job.answer({ choice: password === undefined ? 'skip' : 'retry', forAll: false, password });
    });
  });
}
