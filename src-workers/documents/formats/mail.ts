import type { FormatReader } from '../format';
import { addMessage } from '../mail/message';
import { readMime } from '../mail/mime';
import { wholeFile } from '../whole-document';

export const read: FormatReader = async ({ source, output }) =>
  addMessage(await readMime(wholeFile(source)), output);
