import { dirname } from 'node:path';
import { inspect } from 'node:util';
import { fs } from '@workers/disk/fs';

const maxLogBytes = 1_000_000;

/** The log file. When it is full it becomes NAME.old, so two files at most are kept. */
export class Log {
  constructor(readonly path: string) {}

  info(message: string): void {
    this.append('info', message);
  }

  error(message: string, cause?: unknown): void {
    this.append('error', cause === undefined ? message : `${message}: ${inspect(cause)}`);
  }

  /** Synchronous, so that the last line before a crash is there. */
  private append(level: string, message: string): void {
    const line = `${new Date().toISOString()} ${level} ${message}\n`;
    try {
      const size = fs.statSync(this.path, { throwIfNoEntry: false })?.size;
      if (size === undefined) fs.mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      else if (size > maxLogBytes) fs.renameSync(this.path, `${this.path}.old`);
      fs.appendFileSync(this.path, line);
    } catch (error) {
      process.stderr.write(`Could not write to ${this.path} (${String(error)}): ${line}`);
    }
  }
}
